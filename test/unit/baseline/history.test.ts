import { expect, test } from "vitest";
import { readHistory, recordRun } from "../../../src/baseline/history/folder.ts";
import { judged } from "../../support/made-up-run.ts";
import { folderWith } from "../../support/workspace.ts";

test("going back to an earlier model at the same commit is recorded", async () => {
  const folder = folderWith();
  const recorded = [];
  for (const [commit, score] of [
    ["a", 0.9],
    ["a", 0.8],
    ["a", 0.9],
    ["a", 0.9],
    ["b", 0.8],
    ["a", 0.9],
  ])
    recorded.push(await recordRun(folder, judged({ score: () => score }), { commit }));
  expect(recorded).toEqual([true, true, true, false, true, false]);
});

test("accepting an old failure does not put it after later runs", async () => {
  const folder = folderWith();
  const spec = { tests: [{ transform: "flip", expect: { "match-rate": 1 } }] };
  const failed = judged({ spec, score: () => 0.5 });
  await recordRun(folder, failed, { commit: "a", run: "1" });
  await recordRun(folder, judged({ spec, score: () => 0.95 }), { commit: "b", run: "2" });
  await recordRun(folder, { ...failed, status: "pass", failures: [] }, { commit: "a", run: "1" });
  expect((await readHistory(folder)).map(({ commit, status }) => `${commit} ${status}`)).toEqual(["a pass", "b pass"]);
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { recordRun } from "../../../src/baseline/history/record.ts";
import { readHistory } from "../../../src/baseline/history/runs.ts";
import { judged } from "../../support/made-up-run.ts";
import { folderWith, write } from "../../support/workspace.ts";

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

describe("a job that is run again", () => {
  const results = [0.9, 0.91, 0.92, 0.93, 0.94, 0.95].map((score) => judged({ fixtures: 2, score: () => score }));
  const orderIn = async (folder) => (await readHistory(folder)).map(({ commit, run }) => run ?? commit).join(" ");
  const forgetRunIds = async (folder) => {
    for (const { run, ...entry } of await readHistory(folder)) write(folder, { [`runs/${entry.id}.json`]: entry });
  };

  test("keeps its place whatever it measures, and its newest results come last", async () => {
    const runs = fc.array(fc.integer({ min: 8, max: 11 }), { minLength: 2, maxLength: results.length });
    await fc.assert(
      fc.asyncProperty(runs, fc.boolean(), fc.boolean(), async (numbers, orderByRun, oneCommit) => {
        const folder = folderWith();
        for (const [at, number] of numbers.entries()) {
          const commit = oneCommit ? "a" : `c${number}`;
          await recordRun(folder, results[at], { commit, run: `${number}`, date: new Date(at), orderByRun });
        }
        const placeOf = (at) => (orderByRun ? numbers[at] : numbers.indexOf(numbers[at]));
        const expected = [...numbers.keys()].sort((a, b) => placeOf(a) - placeOf(b));
        expect((await readHistory(folder)).map(({ hashers }) => hashers.h.mean)).toEqual(
          expected.map((at) => results[at].hashers.h.cases[0].mean).map((mean) => expect.closeTo(mean, 6)),
        );
      }),
    );
  });

  test("stays before a later run of its commit when its failure becomes a pass", async () => {
    const folder = folderWith();
    await recordRun(folder, { ...results[0], status: "fail" }, { commit: "a", run: "1" });
    await recordRun(folder, results[1], { commit: "a", run: "2" });
    await recordRun(folder, results[0], { commit: "a", run: "1" });
    expect(await orderIn(folder)).toBe("1 2");
  });

  test("finds its entry although that stores no run id", async () => {
    const folder = folderWith();
    await recordRun(folder, results[0], { commit: "a", run: "1", date: new Date(1) });
    await recordRun(folder, results[1], { commit: "b", run: "2", date: new Date(2) });
    await forgetRunIds(folder);
    await recordRun(folder, results[2], { commit: "a", run: "1" });
    expect(await orderIn(folder)).toBe("a 1 b");
  });

  test("does not overtake an entry without a run id, unless an earlier run already has", async () => {
    const folder = folderWith();
    await recordRun(folder, results[0], { commit: "b", run: "2", date: new Date(1) });
    await forgetRunIds(folder);
    const record = (number, isRepeat) =>
      recordRun(folder, results[number], {
        commit: `c${number}`,
        run: `${number}`,
        date: new Date(10 + number),
        orderByRun: true,
        isRepeat,
      });
    await record(1, true);
    await record(3, false);
    await record(4, true);
    expect(await orderIn(folder)).toBe("1 b 3 4");
  });
});

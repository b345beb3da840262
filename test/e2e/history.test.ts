import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openHistoryBranch } from "../../src/baseline/history/branch.ts";
import { resultsFile } from "../../src/baseline/history/folder.ts";
import { readHistory } from "../../src/baseline/history/runs.ts";
import { readResults } from "../../src/baseline/results-file.ts";
import { renderMarkdown } from "../../src/report/markdown/index.ts";
import { gitServer } from "../support/git.ts";
import { judged } from "../support/made-up-run.ts";
import { cli, folderWith, project, readJson, runIn, write } from "../support/workspace.ts";

const spec = (type, version) => ({
  fixtures: "photos",
  hashers: { h: { type, version, threshold: 0.9 } },
  tests: [{ transform: "grayscale" }],
});

test("the last run that passed is the baseline, and a repeat adds no entry", async () => {
  const folder = project(spec("ahash", "v1"));
  const history = folderWith();
  const step = async (commit, ...args) => {
    const ran = await runIn(folder, ["--baseline", history, ...args]);
    const { stdout } = await cli(["history", history, "--record", ran.out, "--commit", commit]);
    return { ...ran, trend: stdout, statuses: (await readHistory(history)).map(({ status }) => status) };
  };
  expect(await step("aaaaaaa")).toMatchObject({
    status: 0,
    summary: expect.stringContaining("first run"),
    statuses: ["pass"],
  });
  expect(await step("aaaaaaa")).toMatchObject({ status: 0, statuses: ["pass"] });

  write(folder, { "hashproof.yml": spec("dhash", "v2") });
  expect(await step("bbbbbbb")).toMatchObject({ status: 1, statuses: ["pass", "fail"] });
  expect(await step("ccccccc")).toMatchObject({ status: 1, summary: expect.stringContaining("at commit aaaaaaa") });
  expect(await step("ccccccc", "--accept", "compatibility separation")).toMatchObject({
    status: 0,
    statuses: ["pass", "fail", "pass"],
  });
  const { status, trend } = await step("ddddddd");
  expect(status).toBe(0);
  expect(trend).toMatch(
    /aaaaaaa +\| v1 .* pass .*\n.*bbbbbbb +\| v2 .* fail .*\n.*ccccccc +\| v2 +\| \w{8} \| 2 +\| pass/,
  );
});

test("the results that an unfinished run left in place are not recorded", async () => {
  const folder = project(spec("ahash"), { "broken.yml": "hashers: [" });
  const status = async (...args) => (await cli(args, folder)).status;
  const record = (path = "hashproof-results") => cli(["history", folderWith(), "--record", path], folder);
  const refused = { status: 2, stderr: expect.stringContaining("did not finish") };
  for (const failing of [
    ["run", "broken.yml"],
    ["run", "--no-such-option"],
    ["merge", "nowhere"],
  ]) {
    expect([await status("run"), await status("run", "--help"), (await record()).status]).toEqual([0, 0, 0]);
    expect(await status(...failing)).toBe(2);
    expect([await record(), await record("hashproof-results/results.json")]).toMatchObject([refused, refused]);
  }
  expect([await status("run"), await status("run", "--shard", "1/1")]).toEqual([0, 0]);
  expect(await record()).toMatchObject(refused);
  expect([await status("merge", "hashproof-results"), (await record()).status]).toEqual([0, 0]);
});

test("a folder that is no history is not taken for an empty one", async () => {
  const folder = project({}, { "training/runs/1/events.log": "", "without-runs/results/0a.json": judged() });
  for (const baseline of ["photos", "training", "without-runs"]) {
    expect(await runIn(folder, ["--baseline", baseline])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("no history"),
    });
  }
  expect(await cli(["history", "nowhere"], folder)).toMatchObject({ status: 2 });
});

test("concurrent pushes to a history branch lose nothing", async () => {
  const url = `${gitServer().url}/o/r`;
  const open = () => openHistoryBranch(url, "history", "spec", folderWith());
  const writers = await Promise.all([0, 1, 2, 3, 4].map(open));
  await Promise.all(writers.map((writer, index) => writer.record(judged(), { commit: `c${index}`, run: "1" })));
  await writers[0].record(judged(), { commit: "c0", run: "1" });
  expect((await readHistory(await (await open()).fetchBaseline())).map(({ commit }) => commit).sort()).toEqual([
    "c0",
    "c1",
    "c2",
    "c3",
    "c4",
  ]);
});

// These files were written by a release, and must never be edited or made again.
test.each(readdirSync("test/stored").filter((name) => name.startsWith("format-")))(
  "what %s stored opens whole, and serves as a baseline",
  async (format) => {
    const history = join("test/stored", format);
    const entries = await readHistory(history);
    expect(entries.length).toBeGreaterThan(1);
    for (const entry of entries) {
      expect(entry).toMatchObject(readJson(history, "runs", `${entry.id}.json`));
      const results = await readResults(resultsFile(history, entry));
      expect(results).toMatchObject(readJson(resultsFile(history, entry)));
      expect(renderMarkdown(results)).toContain(results.status === "pass" ? "✅" : "❌");
    }
    const { results } = await runIn(
      project({ hashers: { phash: { type: "phash" } }, tests: [{ transform: "flip" }] }),
      ["--baseline", join(process.cwd(), history)],
    );
    expect(results.comparisons).toMatchObject([
      { hasher: "phash", compatibility: { changed: 0 }, cases: [{ id: "flip" }] },
    ]);
  },
);

// Results whose hashes are too large for one file. Four photos get there with very long embeddings.
import { copyFileSync, cpSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { readEntries, resultsFile } from "../../src/baseline/history/folder.ts";
import { readResults } from "../../src/baseline/results-file.ts";
import { runAction, startApi } from "../support/github.ts";
import { cli, folderWith, project, readJson, runIn, write } from "../support/workspace.ts";

const hasher = (salt) => `export default ({ data }) => {
  let state = data.reduce((sum, value) => (sum * 31 + value) | 0, ${salt}) || 1;
  return Float32Array.from({ length: 420_000 }, () => ((state ^= state << 13), (state ^= state >>> 17), (state ^= state << 5)) / 2 ** 31);
};`;
const entry = (path) => ({ type: "module", path, threshold: 0.9 });
const large = () =>
  project(
    { hashers: { a: entry("a.mjs"), b: entry("b.mjs") }, tests: [{ transform: "flip" }] },
    { "a.mjs": hasher(1), "b.mjs": hasher(2), "history/README": "" },
  );
const hashesIn = (...folder) => readdirSync(join(...folder, "hashes"));
const FAST = ["--no-pictures", "--jobs", "1"];

describe.each([[[]], [["--private"]]])("large hashes %j", { timeout: 360_000 }, (flags) => {
  test("are compared, merged and recorded, and an unchanged set is stored once", async () => {
    const folder = large();
    const run = (...args) => runIn(folder, [...FAST, ...flags, ...args]);
    const record = ({ out }, commit) => cli(["history", "history", "--record", out, "--commit", commit], folder);
    const first = await run();
    expect(first).toMatchObject({ status: 0, results: { format: 2 }, stderr: expect.stringContaining("Keep it with") });
    expect(statSync(join(first.out, "results.json")).size).toBeLessThan(50_000);
    await record(first, "1");
    await record(first, "2");
    expect(hashesIn(folder, "history/results")).toHaveLength(2);

    write(folder, { "b.mjs": hasher(3) });
    const changed = await run("--baseline", "history");
    expect(changed.status).toBe(1);
    expect(changed.results.comparisons.map(({ compatibility }) => compatibility.changed)).toEqual([0, 4]);
    await record(changed, "3");
    expect(hashesIn(folder, "history/results")).toHaveLength(3);
    expect((await cli(["report", changed.out, "--format", "markdown"])).stdout).toBe(changed.summary);

    // A private shard takes every step that an open one does.
    if (flags.length === 0) return;
    for (const shard of [1, 2])
      await cli(
        ["run", ...FAST, ...flags, "--baseline", "history", "--shard", `${shard}/2`, "--out", "shards"],
        folder,
      );
    expect((await cli(["merge", "shards", "--out", "merged", "--no-pictures"], folder)).status).toBe(1);
    expect(readJson(folder, "merged/results.json")).toEqual(changed.results);
  });
});

test("results without their hashes are an error everywhere, and an output folder keeps only those in use", async () => {
  const folder = large();
  const run = (...args) => cli(["run", ...FAST, "--out", "out", ...args], folder);
  await run();
  const before = hashesIn(folder, "out");
  copyFileSync(join(folder, "out/results.json"), join(folder, "alone.json"));
  const missing = expect.stringMatching(/hashes.[\da-f]{64}\.json", which is missing/);
  for (const args of [
    ["run", "--baseline", "alone.json"],
    ["report", "alone.json"],
    ["history", "history", "--record", "alone.json"],
  ])
    expect(await cli(args, folder)).toMatchObject({ status: 2, stderr: missing });

  const comment = async (path) => runAction(folder, await startApi(), { inputs: { "comment-from": path } });
  expect(await comment("out")).toMatchObject({ status: 0, outputs: { status: "pass" } });
  expect(await comment("alone.json")).toMatchObject({ status: 1, outputs: { status: "error" }, summary: missing });
  cpSync(join(folder, "out"), join(folder, "linked"), { recursive: true });
  rmSync(join(folder, "linked/hashes", before[0]));
  symlinkSync(join(folder, "out/hashes", before[0]), join(folder, "linked/hashes", before[0]));
  expect((await comment("linked")).summary).toContain("not a plain file");
  const stored = readJson(folder, "out/results.json");
  write(folder, { "out/results.json": { ...stored, hashFiles: new Array(100).fill(stored.hashFiles).flat() } });
  expect((await comment("out")).summary).toContain("past the limit of 1,024 MiB");

  write(folder, { "hashproof.yml": readFileSync(join(project(), "hashproof.yml")), "out/hashes/mine.txt": "" });
  copyFileSync(join(folder, "alone.json"), join(folder, "out/kept.json"));
  await run();
  expect(hashesIn(folder, "out")).toEqual([...before, "mine.txt"]);
  rmSync(join(folder, "out/kept.json"));
  await run();
  expect(hashesIn(folder, "out")).toEqual(["mine.txt"]);
});

// These files were written by a release, and must never be edited or made again.
test.each(["open", "sealed"])("%s results of format 2 open whole, and serve as a baseline", async (kind) => {
  const history = resolve("test/stored/results-2", kind);
  const [entry] = await readEntries(history);
  expect(readJson(resultsFile(history, entry)).format).toBe(2);
  expect((await readResults(resultsFile(history, entry))).status).toBe("pass");
  const flags = kind === "sealed" ? ["--private"] : [];
  const { results } = await runIn(project({ tests: [{ transform: "flip" }] }), ["--baseline", history, ...flags]);
  expect(results.comparisons).toMatchObject([
    { hasher: "phash", compatibility: { changed: 0 }, cases: [{ id: "flip" }] },
  ]);

  const summarised = folderWith();
  for (const name of ["runs", "summaries"]) cpSync(join(history, name), join(summarised, name), { recursive: true });
  expect((await cli(["history", summarised])).stdout).toMatch(/\| pass +\| \d+\.\d% .* none in 6 /);
});

// The hashers here sleep for 100 ms or not at all, so that no load on the machine can change a verdict.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { unfolded } from "../support/comment.ts";
import { commit } from "../support/git.ts";
import { echoModel } from "../support/onnx.ts";
import { library, specWith, withLibrary } from "../support/own-code.ts";
import { withoutTimings } from "../support/timing.ts";
import { cli, folderWith, project, readJson, runIn, write } from "../support/workspace.ts";

const GATE = { regression: { "max-slowdown": 1.2 } };
const SLOW = `${library().replace("export default", "const hash =")}
export default (image) => new Promise((done) => setTimeout(() => done(hash(image)), 100));`;

const outcomeOf = ({ results }, name = "max-slowdown") => results.checks.find((each) => each.name === name).outcome;

/** A repository whose last commit has the library `before`, and whose files have `after`. */
function changing(before, after, rest = GATE, files = {}) {
  const folder = withLibrary({}, rest, { "lib.mjs": before, ...files });
  commit(folder);
  write(folder, { "lib.mjs": after });
  return folder;
}

describe("max-slowdown", () => {
  test("fails a slower library with the same hashes and fingerprint, in every report", async () => {
    const folder = changing(library(), SLOW);
    const ran = await runIn(folder, ["--against", "HEAD"]);
    const { status, results, summary, stdout, out } = ran;
    expect([status, outcomeOf(ran), results.comparisons[0].sameFingerprint]).toEqual([1, "fail", true]);
    expect(results.failures).toMatchObject([{ kind: "regression", hasher: "mine", check: "max-slowdown" }]);
    expect(results.timings[0].rounds.every(({ after }) => after > 95)).toBe(true);
    const files = ["report.html", "junit.xml"].map((name) => readFileSync(join(out, name), "utf8"));
    for (const text of [unfolded(summary), stdout, ...files]) expect(text).toMatch(/× the time \([\d.]+ to [\d.,]+\)/);
    expect(unfolded(summary)).toContain("`mine` is slower than the spec allows.");
    expect(summary).not.toContain("No change found");
  });

  test("gives a private run's shards the results of a whole run, with no name of an image", async () => {
    const folder = changing(SLOW, library());
    const [args, shards, out] = [["--against", "HEAD", "--private"], folderWith(), folderWith()];
    for (const part of ["1/2", "2/2"]) await cli(["run", ...args, "--shard", part, "--out", shards], folder);
    await cli(["merge", shards, "--out", out], folder);
    const [merged, whole] = [readJson(out, "results.json"), await runIn(folder, args)];
    expect([whole.status, outcomeOf(whole)]).toEqual([0, "pass"]);
    expect(withoutTimings(merged)).toEqual(withoutTimings(whole.results));
    expect(merged.timings[0].slowdown.high).toBeLessThan(1);
    expect(JSON.stringify(merged)).not.toContain("owl");
  });

  test("does not time a hasher that no change can reach", async () => {
    const folder = changing(library(), library());
    write(folder, { "README.md": "New." });
    const ran = await runIn(folder, ["--against", "HEAD"]);
    expect([outcomeOf(ran), ran.results.timings]).toEqual(["pass", [{ hasher: "mine", untimed: "unchanged" }]]);
    expect(ran.summary).toContain("No change found.");
  });

  test("times two hashers of one spec, also from the cache", async () => {
    const entry = (path) => ({ type: "module", path, "depends-on": [] });
    const regression = { against: { v2: "v1" }, "max-slowdown": 1.2 };
    const hashers = { v1: entry("v1.mjs"), v2: entry("v2.mjs") };
    const folder = project({ hashers, regression }, { "v1.mjs": library(), "v2.mjs": SLOW });
    const env = { HASHPROOF_CACHE: folderWith() };
    for (const _ of ["cold", "warm"])
      expect(outcomeOf(await runIn(folder, [], env), "max-slowdown against v1")).toBe("fail");
  });

  test("times a combination as the sum of its members, so a new member counts", async () => {
    const members = { a: { type: "ahash" }, d: { type: "dhash" }, slow: { type: "module", path: "slow.mjs" } };
    const spec = (...of) => ({ fixtures: "photos", hashers: { ...members, either: { type: "any", of } }, ...GATE });
    const folder = project(spec("a", "d"), { "slow.mjs": SLOW });
    commit(folder);
    write(folder, { "hashproof.yml": spec("a", "d", "slow") });
    const { checks } = (await runIn(folder, ["--against", "HEAD"])).results;
    const outcomes = checks.filter(({ name }) => name === "max-slowdown").map((each) => [each.hasher, each.outcome]);
    expect(Object.fromEntries(outcomes)).toEqual({ a: "pass", d: "pass", slow: "pass", either: "fail" });
  });

  test("times a base that is built afterwards", async () => {
    const spec = specWith({ path: "dist/hash.mjs" }, { ...GATE, setup: "mkdir -p dist; cp lib.mjs dist/hash.mjs" });
    const folder = changing(library(), SLOW, GATE, { "hashproof.yml": spec, ".gitignore": "dist" });
    expect(outcomeOf(await runIn(folder, ["--against", "HEAD"]))).toBe("fail");
  });

  test.each([
    ["other hashes", library(8), library()],
    ["the same hashes", library(), SLOW],
  ])("is not passed if the base's setup replaces today's hasher by one with %s", async (_, before, after) => {
    const shared = join(folderWith(), "installed.mjs");
    const files = { "hash.mjs": `export { default } from ${JSON.stringify(shared)};` };
    const folder = changing(before, after, { ...GATE, setup: `cp lib.mjs '${shared}'` }, files);
    const ran = await runIn(folder, ["--against", "HEAD"]);
    expect([outcomeOf(ran), ran.results.timings[0].untimed]).toEqual(["inconclusive", "interference"]);
  });
});

test("sizes count a model's external weights, and are compared with every kind of baseline", async () => {
  const spec = (size) => ({
    fixtures: "photos",
    snapshot: "hashproof.lock",
    hashers: {
      net: {
        type: "onnx",
        model: "m.onnx",
        pooling: "flatten",
        input: { size, mean: 0.5, std: 0.5 },
        threshold: 0.999,
      },
    },
  });
  const [whole, split] = [echoModel([1, 3, 8, 8]), echoModel([1, 3, 4, 4], { weights: "m.data" })];
  const folder = project(spec(8), { "m.onnx": whole });
  const first = await runIn(folder, ["--update"]);
  expect(first.results.hashers.net.size).toEqual({ modelBytes: whole.length, hashBytes: 4 * 3 * 8 * 8 });
  expect(first.results.timings).toBeUndefined();

  write(folder, { "hashproof.yml": spec(4), "m.onnx": split, "m.data": new Uint8Array(2500) });
  const live = project({ ...spec(8), snapshot: undefined }, { "m.onnx": whole });
  for (const args of [[], ["--baseline", join(first.out, "results.json")], ["--against", live]]) {
    const { results, summary } = await runIn(folder, args);
    expect(results.hashers.net.size).toEqual({ modelBytes: split.length + 2500, hashBytes: 4 * 3 * 4 * 4 });
    expect(unfolded(summary)).toMatch(`\`net\`: model ${whole.length} bytes → 2.6`);
    expect(unfolded(summary)).toContain("kB; hash 768 bytes → 192 bytes");
  }
});

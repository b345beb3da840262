// The controls of a user's own hasher, and the check of its cache.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { unfolded } from "../support/comment.ts";
import { commit } from "../support/git.ts";
import { runAction, startApi } from "../support/github.ts";
import { kindsOf } from "../support/made-up-run.ts";
import { digestCommand, library, specWith, withLibrary } from "../support/own-code.ts";
import { cli, folderWith, PHOTOS, project, readJson, runIn, write } from "../support/workspace.ts";

describe("the controls", () => {
  /** Repeats its last answer for a copy whose ending it cannot read. */
  const loop = (unread) => `const fs = require("fs"); let last = "0".repeat(64);
    require("readline").createInterface({ input: process.stdin }).on("line", (file) => {
      if (file.includes("photos") || !file.endsWith("${unread}")) last = require("crypto").createHash("sha256").update(fs.readFileSync(file)).digest("hex");
      console.log(last);
    });`;
  const commanded = (script, rest) =>
    project(specWith({ command: ["node", "hash.cjs"] }, rest), { "hash.cjs": script });

  test("fail a loop that cannot read copies, and report no improvement", async () => {
    const folder = commanded(digestCommand());
    commit(folder);
    write(folder, { "hash.cjs": loop(".png") });
    const { status, results, out } = await runIn(folder, [
      "--against",
      "HEAD",
      "--accept",
      "regression,separation,compatibility,loosened",
    ]);
    expect([status, kindsOf(results), results.hashers.mine.controls]).toEqual([1, ["control"], "fail"]);
    expect(results.comparisons[0].cases[0].changes[0]).toMatchObject({ after: 1, verdict: "unclear" });
    expect(readFileSync(join(out, "junit.xml"), "utf8")).toMatch(/name="control">\n<failure type="control"/);
  });

  test.each([
    ["with one fixture", ".png", { fixtures: "photos/birds" }, /a copy of "photos\/birds\/owl.jpg" after/],
    [
      "for one format alone",
      ".jpg",
      { tests: [{ transform: "flip" }, { transform: { store: { as: "cmyk" } } }] },
      /after "store/,
    ],
  ])("find such a loop %s", async (_, unread, rest, message) => {
    const { results } = await runIn(commanded(loop(unread), rest));
    expect(results.failures).toMatchObject([{ kind: "control", message: expect.stringMatching(message) }]);
  });

  test.each([
    ["at random", "String(Math.random())"],
    ["by the file's name", "file"],
    ["by a seed of each process", "String(process.pid)"],
  ])("fail a hasher that answers %s", async (_, salt) => {
    const { results } = await runIn(commanded(digestCommand(salt)), ["--jobs", "2"]);
    expect(results.failures).toMatchObject([
      { kind: "control", message: expect.stringContaining("two different answers") },
    ]);
  });

  test.each([
    [1e-5, "pass"],
    [0.3, "fail"],
  ])("take noise of %d in an embedding as a %s", async (noise, controls) => {
    const embed = `import hash from "./lib.mjs";
      export default (image) => hash(image).map((bit) => bit - 0.5 + ${noise} * Math.random());`;
    const { results } = await runIn(withLibrary({ threshold: 0.9 }, {}, { "hash.mjs": embed }));
    expect(results.hashers.mine.controls).toBe(controls);
  });

  test("fail the merge if any shard's did", async () => {
    const [folder, shards] = [commanded(loop(".png")), folderWith()];
    for (const part of [1, 2, 3, 4, 5]) await cli(["run", "--shard", `${part}/5`, "--out", shards], folder);
    expect(await cli(["merge", shards], folder)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("repeated its previous"),
    });
  });

  test("send no kind of file that the run does not", async () => {
    const onlyJpeg = digestCommand('file.endsWith(".jpg") ? "" : process.exit(1)');
    for (const tests of [[], [{ transform: { store: { as: "exif-6" } } }]])
      expect((await runIn(commanded(onlyJpeg, { tests }))).results.hashers.mine.controls).toBe("pass");
  });

  test("do not make a run with no gate a checked one", async () => {
    expect((await runIn(withLibrary({}, { distinct: false }))).stdout).toContain("UNCHECKED");
  });
});

describe("the cache of own code", () => {
  const TESTS = [{ transform: { jpeg: { quality: [90, 70, 50] } } }, { transform: { resize: { scale: 0.1 } } }];
  const COUNTING = `import { appendFileSync } from "node:fs";
    import hash from "./lib.mjs";
    export default (image) => (appendFileSync(process.env.CALLS, "."), hash(image));`;
  const cached = (salt, rest) =>
    withLibrary({ "depends-on": [] }, { tests: TESTS, ...rest }, { "lib.mjs": library(salt), "hash.mjs": COUNTING });
  /** Runs that share one cache. */
  function runner(folder) {
    const HASHPROOF_CACHE = folderWith();
    return async (env = {}, args = []) => {
      const CALLS = join(folderWith({ calls: "" }), "calls");
      const ran = await runIn(folder, args, { HASHPROOF_CACHE, CALLS, ...env });
      return { ...ran, calls: readFileSync(CALLS, "utf8").length };
    };
  }

  test("saves most of the work, and the verdict says that it rests on it", async () => {
    const run = runner(cached(0, { fixtures: PHOTOS, distinct: false }));
    const [cold, warm] = [await run(), await run()];
    expect([cold.results.caveats, warm.results.hashers]).toEqual([undefined, cold.results.hashers]);
    // All 30 originals, and each of the 4 cases for 2 fixtures, are computed again.
    expect(cold.calls - warm.calls).toBe(30 * 4 - 4 * 2);
    expect(warm.stdout.trim().split("\n").at(-1)).toContain('This rests on 112 cached hashes of "mine"; 38 more');
    expect(unfolded(warm.summary)).toContain("112 cached hashes");
  });

  test.each([
    ["every hash", "process.env.MODEL"],
    ["the copies of one case alone", "(data.length < 50000 && process.env.MODEL)"],
  ])("is discarded, with a notice, when a variable changes %s", async (_, salt) => {
    const run = runner(cached(salt));
    const { out } = await run({ MODEL: "0" });
    const args = ["--baseline", join(out, "results.json")];
    const changed = await run({ MODEL: "40" }, args);
    expect(changed.status).toBe(1);
    expect(changed.results.notices).toEqual([expect.stringContaining('Discarded the cached hashes of "mine"')]);
    const { results: uncached } = await run({ MODEL: "40" }, [...args, "--no-cache"]);
    expect({ ...changed.results, notices: [], messages: [] }).toEqual({ ...uncached, messages: [] });
  });

  test("that is stale shows in the verdict, where the base is run with the same change", async () => {
    const folder = cached("process.env.MODEL");
    const run = runner(folder);
    commit(folder);
    await run({ MODEL: "0" });
    const { stdout } = await run({ MODEL: "40" }, ["--against", "HEAD"]);
    expect(stdout.trim().split("\n").at(-1)).toContain(
      'Something outside the repository has changed the hashes of "mine"',
    );
  });

  test("is checked in the Action too", async () => {
    const folder = cached("process.env.MODEL");
    const env = (MODEL) => ({ MODEL, HASHPROOF_CACHE: join(folder, "cache"), CALLS: join(folder, "calls") });
    await runAction(folder, await startApi(), { inputs: { out: "stored" }, env: env("0") });
    const ran = await runAction(folder, await startApi(), {
      inputs: { baseline: "stored/results.json" },
      env: env("8"),
    });
    expect(ran).toMatchObject({ status: 1, summary: expect.stringContaining("Discarded the cached hashes") });
  });

  test("outlasts an edit to the README, and not one to any file that could reach the hasher", async () => {
    const folder = cached(0);
    const run = runner(folder);
    commit(folder, { "data/table.json": "1" });
    await run();
    write(folder, { "README.md": "New words." });
    expect((await run()).results.caveats).toHaveLength(1);
    write(folder, { "data/table.json": "2" });
    expect((await run()).results.caveats).toBeUndefined();
  });

  test("covers a transform of the user's under a built-in hasher", async () => {
    const edit = "export default (image) => (process.env.FLIP ? { ...image, data: image.data.reverse() } : image);";
    const tests = [{ transform: { module: { path: "edit.mjs", "depends-on": [] } }, expect: { "match-rate": 1 } }];
    const run = runner(project({ tests }, { "edit.mjs": edit }));
    expect([(await run()).status, (await run({ FLIP: "1" })).status]).toEqual([0, 1]);
  });

  test("of one shard is not trusted once another's was stale", async () => {
    const [folder, shards] = [cached("(data.length < 50000 && process.env.MODEL)"), folderWith()];
    const caches = [folderWith(), folderWith()];
    const shard = (index, MODEL) =>
      cli(["run", "--shard", `${index + 1}/2`, "--out", shards], folder, {
        HASHPROOF_CACHE: caches[index],
        CALLS: join(shards, "calls"),
        MODEL,
      });
    for (const [index, model] of [
      [0, "0"],
      [1, "0"],
      [0, "0"],
      [1, "0"],
    ])
      await shard(index, model);
    await cli(["merge", shards, "--out", "merged"], folder);
    expect(readJson(folder, "merged/results.json").caveats).toHaveLength(1);
    await shard(0, "40");
    expect(await cli(["merge", shards], folder)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--no-cache"),
    });
  });
});

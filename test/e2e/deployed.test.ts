// Several hashes, declining, `compare` and combinations, through every baseline, the cache, shards and a private run.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { unfolded } from "../support/comment.ts";
import { commit } from "../support/git.ts";
import { cli, folderWith, project, readJson, runIn, write } from "../support/workspace.ts";

/** Sixty-four samples of the picture, each above or below their mean. */
const SAMPLES = `
const samplesOf = ({ width, height, data }) => {
  const at = (i) => data[3 * (Math.floor(((i >> 3) + 0.5) * height / 8) * width + Math.floor(((i & 7) + 0.5) * width / 8)) + 1];
  const values = Array.from({ length: 64 }, (_, i) => at(i));
  return values.map((value) => value > values.reduce((a, b) => a + b) / 64);
};`;
const hasher = (body) => `${SAMPLES}\nexport default (image) => { const bits = samplesOf(image); ${body} };`;
const COMPARE = "export default (a, b) => a.bits.filter((bit, at) => bit === b.bits[at]).length / 64;";

const FILES = {
  "own.mjs": hasher("return { bits };"),
  "compare.mjs": COMPARE,
  "list.mjs": hasher("return [bits, bits.toReversed()];"),
};
const SPEC = {
  hashers: {
    either: { type: "any", of: ["pdq", "own"] },
    pdq: { type: "pdq", views: ["none", "flip"], dihedral: true, "min-quality": 50 },
    own: { type: "module", path: "own.mjs", compare: "compare.mjs", threshold: 0.85, "depends-on": [] },
    list: { type: "module", path: "list.mjs", "depends-on": [] },
  },
  tests: [
    { transform: { jpeg: { quality: 80 } }, expect: { "match-rate": 1 } },
    { transform: "flip", hashers: ["either"] },
    { transform: { contrast: { factor: 0.02 } } },
  ],
};
const repository = (spec = {}) => {
  const folder = project({ ...SPEC, ...spec }, FILES);
  commit(folder);
  return folder;
};
const failed = ({ results, stderr }) =>
  results?.failures.map(({ hasher, kind, check }) => `${hasher} ${check ?? kind}`) ?? stderr;

test("the cache, shards and a private run give the same figures", async () => {
  const [folder, env] = [repository(), { HASHPROOF_CACHE: folderWith() }];
  const { results, summary } = await runIn(folder, [], env);
  expect(results.status).toBe("pass");
  expect(Object.keys(results.hashers)).toEqual(Object.keys(SPEC.hashers));
  expect(results.hashers.pdq.declined).toMatchObject({ images: 0, copies: 4 });
  expect(summary).toContain("Without `pdq`, `either` would find");
  expect((await runIn(folder, ["--no-pictures"], env)).results.hashers).toEqual(results.hashers);

  const [shards, out] = [[folderWith(), folderWith()], folderWith()];
  for (const [at, shard] of shards.entries()) await cli(["run", "--shard", `${at + 1}/2`, "--out", shard], folder);
  await cli(["merge", ...shards, "--out", out, "--no-pictures"], folder);
  expect(readJson(out, "results.json").hashers).toEqual(results.hashers);
  write(folder, { "compare.mjs": `${COMPARE}\n` });
  expect((await cli(["merge", ...shards, "--out", out], folder)).stderr).toContain("differs from the one here");

  const closed = await runIn(folder, ["--private"]);
  const text = ["results.json", "summary.md", "report.html"]
    .map((name) => readFileSync(join(closed.out, name), "utf8"))
    .join();
  expect(closed.results.hashers.either.members).toEqual(results.hashers.either.members);
  expect(text).not.toMatch(new RegExp(`dog\\.jpg|true,false|${results.hashers.pdq.originals[0].slice(-32)}`));
});

describe.each(["commit", "snapshot"])("against a %s", (kind) => {
  test("no change passes; a new decline, a broken `compare` and a dropped member fail", async () => {
    const folder = repository(kind === "snapshot" ? { snapshot: "hashproof.lock" } : {});
    if (kind === "snapshot") await runIn(folder, ["--update", "--no-pictures"]).then(() => commit(folder));
    const against = () => runIn(folder, ["--against", "HEAD", "--no-pictures"]);
    expect(failed(await against())).toEqual([]);

    // Only the faint copies are declined, and the spec expects nothing of those.
    const declining =
      "if (Math.abs(image.data[0] - 128) + Math.abs(image.data.at(-1) - 128) < 8) return null; return [bits, bits.toReversed()];";
    write(folder, { "list.mjs": hasher(declining), "compare.mjs": "export default () => 1;" });
    const broken = await against();
    expect(failed(broken)).toEqual(expect.arrayContaining(["list declined", "own distinct", "either distinct"]));
    expect(unfolded(broken.summary)).toMatch(/`list` declines more images than before.*4 edited copies, up from none/);

    const { own, ...rest } = SPEC.hashers;
    const spec = {
      ...readJson(folder, "hashproof.yml"),
      hashers: { ...rest, either: { type: "all", of: ["pdq", "list"] } },
    };
    write(folder, { ...FILES, "hashproof.yml": spec });
    expect(failed(await against())).toEqual(expect.arrayContaining(["either regression", "own loosened"]));
  });
});

// These files hold sets of hashes, a declined image, answers for `compare` and a combination. Never make them again.
test.each(["results.json", "open.lock"])("the stored sample %s serves as a baseline", async (name) => {
  const stored = readFileSync(`test/stored/hash-forms/${name}`);
  const isSnapshot = name.endsWith(".lock");
  const folder = project({ ...SPEC, ...(isSnapshot && { snapshot: name }) }, { ...FILES, [name]: stored });
  const { results } = await runIn(folder, ["--no-pictures", ...(isSnapshot ? [] : ["--baseline", name])]);
  const unchanged = { fixtures: 4, compatibility: { changed: 0, changedCopies: 0 } };
  expect(results.comparisons).toMatchObject(Object.keys(SPEC.hashers).map((hasher) => ({ hasher, ...unchanged })));
});

describe("a command", () => {
  const command = (answer) =>
    project(
      { hashers: { h: { type: "command", command: [process.execPath, "hash.mjs"], timeout: 20 } } },
      {
        "hash.mjs": `import { createHash } from "node:crypto"; import { readFileSync } from "node:fs"; import { createInterface } from "node:readline";
          for await (const path of createInterface({ input: process.stdin })) {
            const hash = createHash("sha256").update(readFileSync(path)).digest("hex");
            ${answer}
          }`,
      },
    );

  test("declines with an empty line or null, and a stray empty line declines nothing", async () => {
    const declinedBy = async (answer) => {
      const { results, stderr } = await runIn(command(answer), ["--no-pictures"]);
      expect(results?.hashers.h.controls, stderr).toBe("pass");
      return results.hashers.h.declined?.examples;
    };
    for (const nothing of ['""', "null"])
      expect(await declinedBy(`console.log(path.includes("owl") ? ${nothing} : hash);`)).toEqual([
        "photos/birds/owl.jpg",
      ]);
    const pause = "await new Promise((done) => setTimeout(done, 30));";
    expect(await declinedBy(`console.log(hash); ${pause} console.log(); ${pause}`)).toBeUndefined();
    expect(await declinedBy(`console.log(); ${pause} console.log(hash);`)).toBeUndefined();
  });

  test("that declines everything cannot pass", async () => {
    expect(await runIn(command("console.log();"))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("declined every image"),
    });
  });
});

test.each([
  ["export default () => 7;", "returned 7, which is not a similarity"],
  ["export default () => { for (;;); };", "gave no answer within"],
  ["export default () => process.exit();", "ended its thread"],
  ["export const other = 1;", "exports no function"],
])("a compare module with %s is an error", async (code, error) => {
  const folder = project(
    { hashers: { own: { ...SPEC.hashers.own, timeout: error.includes("within") ? 3 : 60 } } },
    { ...FILES, "compare.mjs": code },
  );
  expect(await runIn(folder)).toMatchObject({ status: 2, stderr: expect.stringContaining(error) });
});

test("in a private run, the error of a compare module shows no answer", async () => {
  const folder = project(
    { hashers: { own: SPEC.hashers.own } },
    { ...FILES, "compare.mjs": "export default (a) => { throw Error(JSON.stringify(a)); };" },
  );
  const { status, stderr } = await runIn(folder, ["--private"]);
  expect([status, /true|false/.test(stderr)]).toEqual([2, false]);
});

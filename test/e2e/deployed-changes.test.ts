// Pull requests that change a `compare` module, a combination or what a hasher declines.
import { join } from "node:path";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { commit } from "../support/git.ts";
import { cli, PHOTOS, project, readJson, runIn, write } from "../support/workspace.ts";

/** Sixty-four samples of the picture, each above or below their mean. */
const hasher = (body) => `export default ({ width, height, data }) => {
  const at = (i) => data[3 * (Math.floor(((i >> 3) + 0.5) * height / 8) * width + Math.floor(((i & 7) + 0.5) * width / 8)) + 1];
  const values = Array.from({ length: 64 }, (_, i) => at(i));
  const bits = values.map((value) => value > values.reduce((a, b) => a + b) / 64);
  ${body}
};`;
const compare = (field, power = 1) =>
  `export default (a, b) => (a.${field}.filter((bit, at) => bit === b.${field}[at]).length / 64) ** ${power};`;
const tests = [{ transform: { brightness: { factor: 1.5 } } }];
const failed = ({ results, stderr }) =>
  results?.failures.map(({ hasher, kind, check }) => `${hasher} ${check ?? kind}`) ?? stderr;
const respec = (folder, keys) => write(folder, { "hashproof.yml": { ...readJson(folder, "hashproof.yml"), ...keys } });

/** Returns a function that runs the folder's spec against its present state. */
async function baselineOf(folder, kind = "commit") {
  if (kind === "commit") commit(folder);
  const stored = kind === "results" && join((await runIn(folder, ["--no-pictures"])).out, "results.json");
  return (...args) =>
    runIn(folder, [...(stored ? ["--baseline", stored] : ["--against", "HEAD"]), "--no-pictures", ...args]);
}

describe.each(["commit", "results"])("against a baseline of %s", (kind) => {
  test("a new `compare` changes no hash, and a new form of answer is incompatible", async () => {
    const own = { type: "module", path: "own.mjs", compare: "compare.mjs", threshold: 0.8 };
    const files = { "own.mjs": hasher("return { bits };"), "compare.mjs": compare("bits") };
    const folder = project({ hashers: { own }, tests }, files);
    const run = await baselineOf(folder, kind);

    write(folder, { "compare.mjs": compare("bits", 0.9) });
    const rescored = await run();
    expect(failed(rescored)).toEqual([]);
    expect(rescored.results.comparisons[0]).toMatchObject({ rescored: true, compatibility: { changedCopies: 0 } });
    expect(rescored.summary).not.toContain("No change found");

    write(folder, { "own.mjs": hasher("return { signs: bits };"), "compare.mjs": compare("signs") });
    expect(failed(await run())).toEqual(["own compatibility"]);
  });
});

test("a combination's members may change places, but `all` may not become `any`", async () => {
  const members = { phash: { type: "phash" }, pdq: { type: "pdq" } };
  const spec = (type, of, changed = {}) => ({ hashers: { both: { type, of }, ...members, ...changed } });
  const folder = project({ ...spec("all", ["phash", "pdq"]), tests, regression: { compatible: "exact" } });
  const run = await baselineOf(folder);

  respec(folder, spec("all", ["pdq", "phash"]));
  const reordered = await run();
  expect(failed(reordered)).toEqual([]);
  expect(reordered.results.hashers.both.threshold).toBe(225 / 256);

  respec(folder, spec("any", ["phash", "pdq"]));
  expect(failed(await run())).toEqual(["both loosened"]);

  respec(folder, spec("all", ["phash", "pdq"], { pdq: { type: "pdq", preprocess: "flip" } }));
  const changed = await run();
  expect(failed(changed)).toEqual(["both compatibility", "pdq compatibility"]);
  expect(changed.summary).toContain("`both`, which it is part of, fails too");
});

describe("declining", () => {
  const others = ["animals/horses.jpg", "cats/chelsea.jpg", "hammers/hammer-8.jpg", "objects/handwriting.jpg"];
  const small = (at, width) => sharp(join(PHOTOS, others[at])).resize(width).toBuffer();
  const declining = (condition) => ({ "own.mjs": hasher(`return ${condition} ? null : bits;`) });
  const hashers = { own: { type: "module", path: "own.mjs" } };

  test("an extra image that is new does not hide that the others are now declined", async () => {
    const extra = { "extra/a.jpg": await small(0, 64) };
    extra["extra/b.jpg"] = await small(1, 64);
    const folder = project({ hashers, distinct: { extra: "extra" } }, { ...extra, ...declining("width === 48") });
    const run = await baselineOf(folder, "results");
    write(folder, { "extra/c.jpg": await small(2, 48) });
    expect(failed(await run())).toEqual([]);
    write(folder, declining("width <= 64"));
    expect(failed(await run())).toEqual(["own declined"]);
  });

  test("hashing images that the base declined is no collapse, and their hits in a list are compared", async () => {
    const files = { ...declining("width <= 64"), "extra/a.jpg": await small(0, 64) };
    for (const at of [1, 2, 3]) files[`photos/${at}.jpg`] = await small(at, 64);
    const folder = project({ hashers, distinct: { extra: "extra" }, regression: { compatible: false } }, files);
    write(folder, declining("false"));
    write(folder, { "list.txt": (await cli(["hash", "--hasher", "own", "extra/a.jpg"], folder)).stdout.slice(0, 16) });
    write(folder, files);
    respec(folder, { databases: { known: { file: "list.txt", hasher: "own" } } });
    const run = await baselineOf(folder, "results");
    write(folder, declining("false"));
    const ran = await run();
    expect(failed(ran)).toEqual([expect.stringContaining("hits since the baseline")]);
    expect(ran.results.hashers.own.databases.known.comparison).toMatchObject({ images: 8, before: 0, after: 1 });
  });

  test("every fixture ends the run, although an extra image has a hash", async () => {
    const files = { ...declining("width > 64"), "extra/a.jpg": await small(0, 64) };
    const ran = await runIn(project({ hashers, distinct: { extra: "extra" } }, files));
    expect(ran).toMatchObject({ status: 2, stderr: expect.stringContaining("among the fixtures") });
  });

  test("keeps PDQ's quality, also with views", async () => {
    const create = { width: 64, height: 64, channels: 3, background: "gray" };
    const pdq = { type: "pdq", views: ["none", "flip"], "min-quality": 50 };
    const folder = project({ hashers: { pdq } }, { "flat.png": await sharp({ create }).png().toBuffer() });
    const { stdout } = await cli(["hash", "--spec", "hashproof.yml", "--quality", "flat.png"], folder);
    expect(stdout).toBe("declined  0  flat.png\n");
  });
});

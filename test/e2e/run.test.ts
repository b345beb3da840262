import { cpSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import {
  cli,
  FEW_PHOTOS,
  folderWith,
  MODEL,
  MODEL_INPUT,
  PHOTOS,
  photo,
  project,
  readJson,
  runIn,
} from "../support/workspace.ts";

const golden = readJson("test/golden/hashes.json").photos;
const noisy = [{ transform: { "gaussian-noise": { sigma: [0.3, 0.6] } } }];

test("the repository's own spec passes, with the same numbers on one worker and on two", async () => {
  const one = await runIn(".", ["--jobs", "1"]);
  const two = await runIn(".", ["--jobs", "2"]);
  expect(one.status).toBe(0);
  expect(one.stdout).toMatch(/^PASS: all \d+ checks passed/m);
  expect(two.results).toEqual(one.results);
  const check = new Ajv({ strictTypes: false }).compile(readJson("schemas/results.schema.json"));
  expect(check(one.results), JSON.stringify(check.errors)).toBe(true);
});

test("originals and pair counts follow from imagehash's hashes", async () => {
  const { results } = await runIn(
    project({
      fixtures: PHOTOS,
      decode: "stored",
      hashers: { a: { type: "ahash", threshold: 0.75 } },
      distinct: false,
    }),
  );
  const hashes = Object.values(golden).map(({ ahash }) => ahash);
  const agree = (a, b) => 1 - (BigInt(`0x${a}`) ^ BigInt(`0x${b}`)).toString(2).replaceAll("0", "").length / 64;
  const scores = hashes.flatMap((a, index) => hashes.slice(index + 1).map((b) => agree(a, b)));
  expect(results.hashers.a.originals).toEqual(hashes);
  expect(results.hashers.a.distinct).toMatchObject({
    outcome: "ungated",
    pairs: 435,
    falseMatches: scores.filter((score) => score >= 0.75).length,
    max: Math.max(...scores),
    mean: expect.closeTo(scores.reduce((a, b) => a + b) / 435, 12),
  });
});

test("random edits depend on the seed and the fixture's content, not on its name, its company or the workers", async () => {
  const scores = ({ results }, index) => results.hashers.pdq.cases.map(({ similarities }) => similarities[index]);
  const spec = { hashers: { pdq: { type: "pdq" } }, tests: noisy };
  const together = await runIn(project(spec));
  const alone = folderWith({ "hashproof.yml": { ...spec, fixtures: "z.jpg" }, "z.jpg": photo(FEW_PHOTOS[1]) });
  expect(scores(await runIn(alone, ["--jobs", "3"]), 0)).toEqual(scores(together, 1));
  expect((await runIn(project({ ...spec, seed: 1 }))).results.hashers.pdq.cases).not.toEqual(
    together.results.hashers.pdq.cases,
  );
});

test("each expectation passes at its limit and fails past it", async () => {
  const transform = { rotate: { degrees: 20 } };
  const { similarities } = (await runIn(project({ tests: [{ transform }] }))).results.hashers.phash.cases[0];
  const sorted = similarities.toSorted();
  const exact = {
    "min-similarity": sorted[0],
    "mean-similarity": similarities.reduce((a, b) => a + b) / 4,
    "match-rate": similarities.filter((value) => value >= sorted[3]).length / 4,
    "max-similarity": sorted[3],
  };
  const past = Object.entries(exact).map(([key, limit]) => ({
    name: key,
    transform,
    expect: { [key]: limit + (key === "max-similarity" ? -1e-6 : 1e-6) },
  }));
  const { status, results, summary } = await runIn(
    project({
      hashers: { phash: { type: "phash", threshold: sorted[3] } },
      tests: [{ transform, expect: exact }, ...past],
    }),
  );
  expect(status).toBe(1);
  expect(results.status).toBe("fail");
  expect(results.hashers.phash.cases.map(({ outcome }) => outcome)).toEqual(["pass", "fail", "fail", "fail", "fail"]);
  expect(results.failures).toMatchObject(new Array(4).fill({ kind: "expectation", hasher: "phash" }));
  expect(results.failures[0].message).toContain(FEW_PHOTOS[similarities.indexOf(sorted[0])]);
  expect(summary).toMatch(/^## ❌ hashproof: 1 of 2 checks failed/);
  expect(summary).toContain("`min-similarity, mean-similarity, match-rate, max-similarity`");
});

test("a test runs only for the hashers that it names", async () => {
  const hashers = { a: { type: "ahash" }, d: { type: "dhash" } };
  const { results } = await runIn(
    project({ hashers, tests: [{ transform: "flip", hashers: ["d"] }, { transform: "grayscale" }] }),
  );
  expect(results.hashers.a.cases).toMatchObject([{ id: "grayscale", min: 1 }]);
  expect(results.hashers.d.cases).toMatchObject([{ id: "flip" }, { id: "grayscale", min: 1 }]);
});

test("embeddings are compared by cosine and stored as float32", async () => {
  const hashers = { n: { type: "onnx", model: MODEL, input: MODEL_INPUT, threshold: 0.9 } };
  const { status, results } = await runIn(
    project({ hashers, tests: [{ transform: ["flip", "flip"], expect: { "min-similarity": 1 } }] }),
  );
  expect(status).toBe(0);
  expect(Buffer.from(results.hashers.n.originals[0], "base64")).toHaveLength(1024 * 4);
});

describe("distinct", () => {
  test("a hasher that returns a constant fails by default, though every edit matches", async () => {
    // A zero matrix sets every bit.
    const header = "{'descr': '<f4', 'fortran_order': False, 'shape': (8, 1024)}".padEnd(117);
    const zeros = Buffer.concat([
      Buffer.from(`\x93NUMPY\x01\x00\x76\x00${header}\n`, "latin1"),
      Buffer.alloc(8 * 1024 * 4),
    ]);
    const hashers = { constant: { type: "onnx", model: MODEL, input: MODEL_INPUT, projection: { file: "zero.npy" } } };
    const { status, results } = await runIn(
      project({ hashers, tests: [{ transform: "flip", expect: { "min-similarity": 1 } }] }, { "zero.npy": zeros }),
    );
    expect(status).toBe(1);
    expect(results.failures).toMatchObject([{ kind: "distinct", hasher: "constant" }]);
    expect(results.hashers.constant.distinct).toMatchObject({ pairs: 6, falseMatches: 6, auc: 0.5, rateUpperBound: 1 });
  });

  test("identical fixtures, by bytes or by pixels, are named and left out", async () => {
    const dog = photo(FEW_PHOTOS[0]);
    const { status, results, summary } = await runIn(
      project({}, { "photos/copy.jpg": dog, "photos/same.png": await sharp(dog).png().toBuffer() }),
    );
    expect(status).toBe(0);
    expect(results.hashers.phash.distinct).toMatchObject({ pairs: 6, falseMatches: 0 });
    expect(summary).toMatch(/Identical.*animals\/dog.jpg.*copy.jpg.*same.png/);
  });

  test("one fixture has no pairs, which is not shown as a pass", async () => {
    const one = { fixtures: `photos/${FEW_PHOTOS[0]}` };
    const { status, results, summary } = await runIn(project({ ...one, tests: [{ transform: "flip" }] }));
    expect([status, results.hashers.phash.distinct]).toEqual([0, undefined]);
    expect(summary).toContain("nothing was checked");
    expect(summary).not.toMatch(/✅|passed/);
    expect(await runIn(project(one))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Nothing was measured"),
    });
  });
});

test("one error names every unreadable fixture and why", async () => {
  const pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n";
  const bad = {
    "photos/cut.jpg": photo(FEW_PHOTOS[0]).subarray(0, 9000),
    "photos/empty.png": "",
    "photos/lfs.jpg": pointer,
    "photos/text.jpg": "hello",
  };
  const { status, stderr } = await runIn(project({}, bad));
  expect(status).toBe(2);
  expect(stderr).toMatch(
    /4 images:\n.*cut.jpg.*cut short.*\n.*empty.png.*empty\n.*lfs.jpg.*git lfs pull.*\n.*text.jpg.*not in an image format/,
  );
  const hashers = { n: { type: "onnx", model: "m.onnx", input: MODEL_INPUT, threshold: 0.9 } };
  expect((await runIn(project({ hashers }, { "m.onnx": pointer }))).stderr).toMatch(/"m.onnx" is a Git LFS pointer/);
});

test("a hasher's fingerprint follows its model's content and options, not names", async () => {
  const entry = { type: "onnx", model: MODEL, input: MODEL_INPUT, projection: { bits: 8 } };
  const folder = project({
    distinct: false,
    hashers: { a: entry, moved: { ...entry, model: "m.onnx", threshold: 1 }, other: { ...entry, center: true } },
  });
  cpSync(MODEL, join(folder, "m.onnx"));
  const { a, moved, other } = (await runIn(folder)).results.hashers;
  expect(moved.fingerprint).toBe(a.fingerprint);
  expect(other.fingerprint).not.toBe(a.fingerprint);
});

test("max-size shrinks larger images first, for hashers that read files too, and leaves the others alone", async () => {
  const blank = (width, height) =>
    sharp({ create: { width, height, channels: 3, background: "red" } })
      .png()
      .toBuffer();
  const sizes = "const hex = (side) => side.toString(16).padStart(4, 0);\n";
  const files = {
    "p/large.png": await blank(300, 900),
    "p/small.png": await blank(60, 40),
    "pixels.mjs": `${sizes}export default ({ width, height }) => hex(width) + hex(height);`,
    "file.mjs":
      'import { readFileSync } from "node:fs"; export default (file) => readFileSync(file).toString("hex", 18, 20) + readFileSync(file).toString("hex", 22, 24);',
  };
  const hashers = {
    pixels: { type: "module", path: "pixels.mjs", "depends-on": [] },
    file: { type: "module", path: "file.mjs", input: "file" },
  };
  const env = { HASHPROOF_CACHE: folderWith() };
  await runIn(project({ fixtures: "p", hashers, distinct: false }, files), [], env);
  const { results } = await runIn(project({ fixtures: "p", "max-size": 96, hashers, distinct: false }, files), [], env);
  for (const { originals } of Object.values(results.hashers)) expect(originals).toEqual(["00200060", "003c0028"]);
});

test("a case that changes no fixture gets a notice, from workers, the cache and shards alike", async () => {
  const tests = [
    { fit: { size: 9000 } },
    { rotate: { degrees: { from: 0, to: 5, steps: 2 } } },
    ["flip", "flip"],
    "flip",
  ];
  const folder = project({ tests: tests.map((transform) => ({ transform })) });
  const env = { HASHPROOF_CACHE: folderWith() };
  const notices = ['2 cases left every fixture as it was, and so tested nothing: "fit(size=9000)", "flip+flip".'];
  for (const _ of ["cold", "warm"]) expect((await runIn(folder, [], env)).results.notices).toEqual(notices);
  for (const shard of ["1/2", "2/2"]) await cli(["run", "--shard", shard, "--out", "shards"], folder);
  await cli(["merge", "shards", "--out", "merged"], folder);
  expect(readJson(folder, "merged/results.json").notices).toEqual(notices);
});

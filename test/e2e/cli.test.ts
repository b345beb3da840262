import { readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { commit, git } from "../support/git.ts";
import { cli, FEW_PHOTOS, MODEL, MODEL_INPUT, PHOTOS, photo, project, readJson, runIn } from "../support/workspace.ts";

const golden = readJson("test/golden/hashes.json");
const [DOG, OWL] = FEW_PHOTOS;

test("compare reproduces the NeuralHash study's 28 percentages", async () => {
  const [original, ...rows] = readFileSync("test/golden/neuralhash-study.tsv", "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split("\t"));
  expect(rows).toHaveLength(28);
  const { stdout } = await cli(["compare", original[1], ...rows.map(([, hash]) => hash)]);
  const expected = rows.map((row) => `${Number(row[2]).toFixed(2)}%`);
  expect(
    stdout
      .split("\n")[1]
      .match(/[\d.]+%/g)
      .slice(1),
  ).toEqual(expected);
  expect((await cli(["compare", original[1], rows[0][1].toUpperCase()])).stdout).toBe("52.08%\n");
});

test("hash prints the hash, two spaces and the path", async () => {
  const { stdout } = await cli(["hash", "--hasher", "dhash", "--decode", "stored", OWL, DOG], PHOTOS);
  expect(stdout).toBe(`${golden.photos[OWL].dhash}  ${OWL}\n${golden.photos[DOG].dhash}  ${DOG}\n`);
});

test("hash --quality adds PDQ's quality", async () => {
  const { stdout } = await cli(["hash", "--quality", "--decode", "stored", OWL], PHOTOS);
  expect(stdout).toBe(`${golden.photos[OWL].pdq}  100  ${OWL}\n`);
  expect((await cli(["hash", "--quality", "--hasher", "dhash", OWL], PHOTOS)).stderr).toMatch("Only PDQ");
});

test("hash and compare use a spec's hasher, whose bits need not fill the hex digits", async () => {
  const entry = { type: "onnx", model: MODEL, input: MODEL_INPUT, center: true };
  const folder = project({
    fixtures: "not-here",
    decode: "stored",
    hashers: { n: { ...entry, projection: { bits: 96 } }, ten: { ...entry, projection: { bits: 10 } } },
  });
  const { projected } = golden.neural[DOG];
  expect((await cli(["hash", "--hasher", "n", `photos/${DOG}`], folder)).stdout).toBe(`${projected}  photos/${DOG}\n`);
  expect(
    (await cli(["compare", "--spec", "hashproof.yml", "--hasher", "n", projected, `photos/${DOG}`], folder)).stdout,
  ).toBe("100.00%\n");
  expect((await cli(["compare", "--hasher", "ten", "3ff", "3fe"], folder)).stdout).toBe("90.00%\n");
});

test("transform writes the very pixels that a run hashes", async () => {
  const transform = [{ rotate: { degrees: 90 } }, { "gaussian-noise": { sigma: 0.5 } }];
  const folder = project({ seed: 3, hashers: { pdq: { type: "pdq" } }, tests: [{ transform }] });
  expect(
    (await cli(["transform", "--seed", "3", JSON.stringify(transform), `photos/${DOG}`, "out/a.png"], folder)).status,
  ).toBe(0);
  expect((await sharp(readFileSync(join(folder, "out/a.png"))).metadata()).width).toBe(
    (await sharp(photo(DOG)).metadata()).height,
  );
  const upright = [{ "gaussian-noise": { sigma: 0.5 } }];
  const other = project({ seed: 3, hashers: { pdq: { type: "pdq" } }, tests: [{ transform: upright }] });
  await cli(["transform", "--seed", "3", JSON.stringify(upright), `photos/${DOG}`, "b.png"], other);
  const [similarity] = (await runIn(other)).results.hashers.pdq.cases[0].similarities;
  expect((await cli(["compare", `photos/${DOG}`, "b.png"], other)).stdout).toBe(`${(similarity * 100).toFixed(2)}%\n`);
});

test.each([
  [["run", "missing.yml"], 'no spec file at "missing.yml"'],
  [["run", "--jobs", "0"], "from 1 up"],
  [["run", "--job", "2"], "Did you mean --jobs?"],
  [["run", "--out", "hashproof.yml/out"], "hashproof.yml"],
  [["hash", "--hasher", "pqd", "a.jpg"], 'Did you mean "pdq"?'],
  [["hash", "--hasher", "onnx", "a.jpg"], "Define it in a spec"],
  [["hash", "a.jpg", "photos"], /"a.jpg": there is no such file\n.*"photos": it is a folder/],
  [["compare", "ff", "ffff"], "a hash of 8 bits with a hash of 16 bits"],
  [["compare", "ff", `photos/${DOG}`], "this hasher's 256 bits"],
  [["transform", "rotat", "a.jpg", "b.png"], 'transform:1:1: unknown transform "rotat"'],
  [["transform", "jpeg: { quality: [1, 2] }", "a.jpg", "b.png"], "a sweep"],
  [["transform", "flip", `photos/${DOG}`, "b.xyz"], "End its name with one of .png"],
  [[], "Usage"],
])("%j exits with 2 and says why", async (args, message) => {
  const { status, stderr } = await cli(args, project());
  expect(status).toBe(2);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("run says where the report is, and keeps the default folder out of git", async () => {
  const folder = project({}, { "photos/\u202egpj.txt.exe": "" });
  commit(folder);
  const { stdout, stderr } = await cli(["run"], folder);
  expect(stderr).toBe(`Report: ${join("hashproof-results", "report.html")}\n`);
  expect(git(folder, "status", "--porcelain")).toBe("");
  expect(stdout).toContain('"photos/ gpj.txt.exe"');
  await cli(["run", "--out", "mine"], folder);
  expect(git(folder, "status", "--porcelain")).toBe("?? mine/");
});

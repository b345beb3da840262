import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { HashproofError, openHasher, run, SpecError, similarity } from "../../build/index.js";
import { FEW_PHOTOS, folderWith, PHOTOS, photo, project, readJson } from "../support/workspace.ts";

test("run gives results and reports progress", async () => {
  const progress = [];
  const spec = join(project({ tests: [{ transform: "flip", expect: { "match-rate": 1 } }] }), "hashproof.yml");
  const results = await run({ spec, jobs: 2, cache: false, onProgress: (...step) => progress.push(step) });
  expect(results).toMatchObject({ format: 1, status: "fail" });
  expect([progress[0], progress.at(-1)]).toEqual([
    [0, 8],
    [8, 8],
  ]);
});

test("a spec's mistakes come as data", async () => {
  const error = await run({ spec: join(project({ sede: 1 }), "hashproof.yml") }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SpecError);
  expect(error.problems).toMatchObject([{ line: 8, column: 3 }]);
});

test("an error from a worker keeps its hasher and its typed parts", async () => {
  const command = [process.execPath, "-e", 'console.error("oops"); console.log("no hash")', "{file}"];
  const spec = join(project({ hashers: { mine: { type: "command", command } } }), "hashproof.yml");
  const [hasher, file] = [await openHasher({ spec }), join(PHOTOS, FEW_PHOTOS[0])];
  const error = await hasher.hash(file).catch((thrown) => thrown);
  await hasher.close();
  expect(error.hasher).toEqual({ name: "mine" });
  expect(error.parts.filter((part) => part.kind)).toEqual([
    { kind: "name", text: "mine" },
    { kind: "path", text: file },
    { kind: "answer", text: "'no hash'" },
    { kind: "output", text: "\nIts stderr ends:\n  | oops" },
  ]);
});

test("an open hasher makes no temporary folder before its first image, and takes no image once closed", async () => {
  const temporary = folderWith();
  vi.stubEnv("TMPDIR", temporary);
  onTestFinished(() => void vi.unstubAllEnvs());
  const hasher = await openHasher({ hasher: "pdq" });
  expect(readdirSync(temporary)).toEqual([]);
  await hasher.hash(photo(FEW_PHOTOS[0]));
  await hasher.close();
  await expect(hasher.hash(photo(FEW_PHOTOS[0]))).rejects.toThrow("The workers have been closed.");
  expect(readdirSync(temporary)).toEqual([]);
});

test("an open hasher takes paths and bytes, in overlapping calls, and outlives a bad image", async () => {
  const golden = readJson("test/golden/hashes.json").photos;
  const hasher = await openHasher({ hasher: "pdq", decode: "stored" });
  try {
    await expect(hasher.hash(Buffer.from("no image"))).rejects.toThrow(HashproofError);
    const hashes = await Promise.all(FEW_PHOTOS.map((name) => hasher.hash(photo(name))));
    expect(hashes.map(({ hex }) => hex)).toEqual(FEW_PHOTOS.map((name) => golden[name].pdq));
    expect(similarity(hashes[0], await hasher.hash(join(PHOTOS, FEW_PHOTOS[0])))).toBe(1);
  } finally {
    await hasher.close();
  }
});

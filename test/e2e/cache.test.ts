import { existsSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { FEW_PHOTOS, folderWith, photo, project, runIn, write } from "../support/workspace.ts";

const spec = {
  fixtures: "photos",
  hashers: { a: { type: "ahash" }, p: { type: "pdq" } },
  tests: [{ transform: { "gaussian-noise": { sigma: 0.4 } } }],
};
const entries = (cache) => globSync("**", { cwd: cache, absolute: true }).sort();

/** Without npm or a native package no worker can start, so a run that passes computed nothing. */
const withoutWorkers = (cache) => ({ HASHPROOF_CACHE: cache, HASHPROOF_NATIVE: folderWith(), PATH: "", Path: "" });

test("a warm run computes nothing, wherever the files now are, and gives the same results", async () => {
  const cache = folderWith();
  const cold = await runIn(project(spec), [], { HASHPROOF_CACHE: cache });
  expect((await runIn(project(spec), [], withoutWorkers(cache))).results).toEqual(cold.results);
  expect((await runIn(project(spec), ["--no-cache"], withoutWorkers(cache))).status).toBe(2);
});

test("a choice among built-in transforms is not checked again, and one that may run a module is", async () => {
  const warm = async (choice) => {
    const tests = [{ transform: { "one-of": ["flip", choice] } }];
    const [folder, cache] = [project({ tests }, { "edit.mjs": "export default (image) => image;" }), folderWith()];
    await runIn(folder, [], { HASHPROOF_CACHE: cache });
    return (await runIn(folder, [], { HASHPROOF_CACHE: cache })).results.caveats;
  };
  expect(await warm("invert")).toBeUndefined();
  expect(await warm({ module: { path: "edit.mjs", "depends-on": [] } })).toHaveLength(1);
});

test("after any change, a run with the cache equals one without", async () => {
  const env = { HASHPROOF_CACHE: folderWith() };
  const folder = project(spec);
  const changes = [
    {},
    { "hashproof.yml": { ...spec, seed: 1 } },
    {
      "hashproof.yml": {
        ...spec,
        hashers: { a: { type: "dhash" }, p: { type: "pdq", threshold: 0.6 } },
        tests: [...spec.tests, { transform: "flip" }],
      },
    },
    { [`photos/${FEW_PHOTOS[0]}`]: photo("cats/chelsea.jpg") },
  ];
  for (const files of changes) {
    write(folder, files);
    expect((await runIn(folder, [], env)).results).toEqual((await runIn(folder, ["--no-cache"])).results);
  }
});

test("a damaged, swapped or unwritable cache is a miss", async () => {
  const cache = folderWith();
  const folder = project(spec);
  const { results } = await runIn(folder, [], { HASHPROOF_CACHE: cache });
  const files = entries(cache);
  const [flipped, cut, other] = files.map((file) => readFileSync(file));
  flipped[flipped.length - 12] ^= 1;
  for (const [index, bytes] of [flipped, cut.subarray(0, 50), "", other].entries()) writeFileSync(files[index], bytes);
  expect((await runIn(folder, [], { HASHPROOF_CACHE: cache })).results).toEqual(results);
  expect((await runIn(folder, [], withoutWorkers(cache))).results).toEqual(results);
  expect((await runIn(folder, [], { HASHPROOF_CACHE: join(folder, "hashproof.yml") })).results).toEqual(results);
});

test("runs may share a cache, and what none has used for a month goes", async () => {
  const cache = folderWith({ "notes/mine.txt": "" });
  const stale = join(cache, `hashes-${"0".repeat(32)}`);
  mkdirSync(stale);
  for (const folder of [stale, join(cache, "notes")]) utimesSync(folder, 0, 0);
  const [one, two] = await Promise.all([0, 1].map(() => runIn(project(spec), [], { HASHPROOF_CACHE: cache })));
  expect(one.results).toEqual(two.results);
  expect([existsSync(stale), entries(cache).length]).toEqual([false, 3 * FEW_PHOTOS.length + 1]);
});

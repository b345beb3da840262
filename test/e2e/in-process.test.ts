import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { hashImages } from "../../build/index.js";
import { builtInHasher } from "../../src/hashers/setup.ts";
import { readSmallJob } from "../../src/workers/in-process.ts";
import { FEW_PHOTOS, folderWith, PHOTOS, photo, readJson } from "../support/workspace.ts";

const golden = readJson("test/golden/hashes.json").photos;
const IMAGES = resolve("test/golden/images");
const ODD = readdirSync(IMAGES)
  .filter((name) => /\.(jpg|png|webp)$/.test(name))
  .map((name) => join(IMAGES, name));

test.each(["ahash", "dhash", "phash", "whash", "colorhash", "pdq"])(
  "%s of photos whose decoding overlaps equals Python's",
  async (hasher) => {
    const files = Object.keys(golden).map((name) => join(PHOTOS, name));
    expect(readSmallJob(files, builtInHasher(hasher))).toHaveLength(files.length);
    const hashes = await hashImages(files, { hasher, decode: "stored", inProcess: true, jobs: 2 });
    expect(hashes.map(({ hex }) => hex)).toEqual(Object.values(golden).map((each) => each[hasher]));
  },
);

test.each(["viewer", "stored"])("odd files hash as in workers, decoded as %s", async (decode) => {
  for (const hasher of ["pdq", "blockhash"]) {
    const options = { hasher, decode };
    expect(await hashImages(ODD, { ...options, inProcess: true })).toEqual(await hashImages(ODD, options));
  }
});

test("one error names every damaged file by its path", async () => {
  const cut = photo(FEW_PHOTOS[0]).subarray(0, 2000);
  const folder = folderWith({ "a.jpg": cut, "b.jpg": photo(FEW_PHOTOS[1]), "c.jpg": cut });
  const files = readdirSync(folder).map((name) => join(folder, name));
  await expect(hashImages(files, { inProcess: true })).rejects.toThrow(
    /2 images:\n.*a\.jpg": it is damaged.*\n.*c\.jpg/,
  );
});

import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { builtInHasher } from "../../../src/hashers/setup.ts";
import { readSmallJob } from "../../../src/workers/in-process.ts";
import { FEW_PHOTOS, folderWith, PHOTOS, photo } from "../../support/workspace.ts";

const IMAGES = resolve("test/golden/images");

test("large jobs, rare formats, missing files, models and users' code are left to workers", () => {
  const [pdq, dog] = [builtInHasher("pdq"), photo(FEW_PHOTOS[0])];
  const heicAsJpeg = join(folderWith({ "a.jpg": readFileSync(join(IMAGES, "profile.heic")) }), "a.jpg");
  expect(readSmallJob([dog], pdq)).toEqual([dog]);
  for (const images of [Array(2000).fill(dog), [dog, heicAsJpeg], ["no-such.jpg"], [PHOTOS]])
    expect(readSmallJob(images, pdq)).toBeUndefined();
  for (const type of ["onnx", "neuralhash", "module", "command"]) expect(readSmallJob([dog], { type })).toBeUndefined();
});

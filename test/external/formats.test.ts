import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { beforeAll, expect, test } from "vitest";
import { compare } from "../../build/index.js";
import { scopedAsync } from "../../src/kernels/memory.ts";
import { decode } from "../../src/media/decode.ts";
import { toSharp } from "../../src/media/encode.ts";
import { DATA, python } from "../support/external.ts";
import { differences } from "../support/pixels.ts";
import { folderWith } from "../support/workspace.ts";

const pathOf = (name) => join(DATA, "formats", name);
const NAMES = readFileSync(pathOf("SOURCES.tsv"), "utf8").match(/^[^\t]+\/[^\t]+(?=\t)/gm);
const REFUSED = "avif-sample-images/star-8bpc.avifs";
const BEYOND_PILLOW = /\.svg$|alpha-full\.avif|hpredict_cmyk|rgb32f_color/;
const readings = folderWith();

beforeAll(() => python("-W", "ignore", "test/external/decode.py", readings, ...NAMES.map(pathOf)));

/** The mean gap allowed, in levels of 255. */
function slackFor(name, mode) {
  // The decoders upsample chroma differently.
  if (/\.(avif|heic)$/.test(name)) return 2;
  if (mode === "stored") return 0;
  // Without a profile sharp assumes a printing press, and Pillow ideal inks.
  return /cmyk\.jpg|no_profile/.test(name) ? 16 : 1;
}

test.each(NAMES.map((name, index) => [name, index]))("%s is Pillow's picture, or is refused", (name, index) =>
  scopedAsync(async () => {
    const bytes = readFileSync(pathOf(name));
    if (name === REFUSED) return expect(decode(bytes, "viewer")).rejects.toThrow("not in an image format");
    for (const mode of ["stored", "viewer"]) {
      const image = await decode(bytes, mode);
      const reading = join(readings, `${index}-${mode}.png`);
      expect(existsSync(reading)).toBe(!BEYOND_PILLOW.test(name));
      if (!existsSync(reading)) continue;
      const { data, info } = await sharp(reading).raw().toBuffer({ resolveWithObject: true });
      expect([image.width, image.height]).toEqual([info.width, info.height]);
      let gap = 0;
      for (let at = 0; at < data.length; at++) gap += Math.abs(data[at] - image.data[at]);
      expect(gap / data.length, mode).toBeLessThanOrEqual(slackFor(name, mode));
    }
  }),
);

test.each(["Landscape", "Portrait"])("all eight orientations of %s hash alike", async (name) => {
  const files = [1, 2, 3, 4, 5, 6, 7, 8].map((orientation) => pathOf(`exif-orientation/${name}_${orientation}.jpg`));
  expect(Math.min(...(await compare(files, { hasher: "phash" })).flat())).toBe(1);
  // Each shows its own number in the middle.
  expect(Math.min(...(await compare(files, { hasher: "pdq" })).flat())).toBeGreaterThanOrEqual(246 / 256);
});

test.each([".svg", "-small.profile0.8bpc.yuv420.alpha-full.avif"])(
  "plum-blossom%s is its PNG's picture",
  async (ending) => {
    const thumbnail = async (name) =>
      toSharp(await decode(readFileSync(pathOf(`avif-sample-images/plum-blossom${name}`)), "viewer"))
        .resize(32)
        .raw()
        .toBuffer();
    expect(differences(await thumbnail(ending), await thumbnail("-small.png")).mean).toBeLessThan(2);
  },
);

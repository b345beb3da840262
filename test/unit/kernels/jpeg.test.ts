import fc from "fast-check";
import sharp from "sharp";
import { expect, test } from "vitest";
import { scopedAsync } from "../../../src/kernels/memory.ts";
import { decode } from "../../../src/media/decode.ts";
import { differences, edit, imageOf, noise } from "../../support/pixels.ts";
import { FEW_PHOTOS, photo } from "../../support/workspace.ts";

async function gapToLibjpeg(image, quality) {
  const { width, height, data } = image;
  const file = await sharp(data, { raw: { width, height, channels: 3 } })
    .jpeg({ quality, chromaSubsampling: "4:2:0" })
    .toBuffer();
  return differences((await edit(image, { jpeg: { quality } })).data, await sharp(file).raw().toBuffer()).max;
}

test("jpeg equals a real trip through libjpeg at any size and quality, also on the harshest pixels", () => {
  const side = fc.integer({ min: 1, max: 70 });
  return fc.assert(
    fc.asyncProperty(side, side, fc.integer({ min: 1, max: 100 }), fc.boolean(), (width, height, quality, harsh) =>
      scopedAsync(async () => {
        const { data } = noise(width, height);
        expect(
          await gapToLibjpeg(imageOf(width, height, harsh ? data.map((value) => (value & 1) * 255) : data), quality),
        ).toBe(0);
      }),
    ),
    { numRuns: 400 },
  );
});

test.each(FEW_PHOTOS)("and on %s", async (name) => {
  for (const quality of [100, 75, 10]) expect(await gapToLibjpeg(await decode(photo(name), "viewer"), quality)).toBe(0);
});

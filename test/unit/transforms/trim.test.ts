import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decode } from "../../../src/media/decode.ts";
import { toSharp } from "../../../src/media/encode.ts";
import { insideBorders } from "../../../src/transforms/borders.ts";
import { edit, flat, imageOf, noise, painted, pixelAt, sha256 } from "../../support/pixels.ts";
import { readJson } from "../../support/workspace.ts";

const golden = readJson("test/golden/trim.json");
const open = (base64) => decode(Buffer.from(base64, "base64"), "viewer");

async function framed(image, background, [left, top, right, bottom]) {
  const pixels = await toSharp(image).extend({ left, top, right, bottom, background }).raw().toBuffer();
  return imageOf(image.width + left + right, image.height + top + bottom, pixels);
}

describe.each(golden.cases)("$name", ({ frames, jpeg, box, sha256: expected }) => {
  test("is trimmed to the pixels that Pillow finds", async () => {
    let image = await open(golden.picture);
    for (const [colour, depths] of frames) image = await framed(image, colour, depths);
    const { width, data } = await edit(image, "trim");
    expect([width, sha256(data)]).toEqual([box.width, expected]);
  });

  test("is trimmed to the same box after JPEG at quality 50", async () => {
    expect(insideBorders(await open(jpeg), 0.04 * 255)).toEqual(box);
  });
});

test("bars of any colour and depth are removed", () => {
  const [side, depth, byte] = [fc.integer({ min: 20, max: 60 }), fc.integer({ min: 1, max: 30 }), fc.nat(255)];
  const pair = fc.oneof(fc.constant([0, 0]), fc.tuple(depth, depth));
  return fc.assert(
    fc.asyncProperty(side, side, fc.record({ r: byte, g: byte, b: byte }), pair, pair, async (w, h, colour, x, y) => {
      const image = noise(w, h);
      const result = await edit(await framed(image, colour, [x[0], y[0], x[1], y[1]]), "trim");
      expect([result.width, sha256(result.data)]).toEqual([w, sha256(image.data)]);
    }),
    { numRuns: 30 },
  );
});

test("a bar that merges with the picture is cut as deep as the opposite one", async () => {
  const grain = noise(40, 60);
  const image = painted(40, 60, (x, y) =>
    pixelAt(grain, x, y).map((value) => (y < 50 && y >= 10 ? (value * Math.max(0, 40 - y)) / 30 : 0)),
  );
  expect(insideBorders(image, 10)).toEqual({ left: 0, top: 10, width: 40, height: 40 });
});

test.each([
  ["a photo", () => open(golden.picture)],
  ["a plain image", () => flat(30, 20, 0)],
  ["one pixel", () => flat(1, 1, 9)],
  ["a gradient", () => painted(50, 80, (_, y) => [0, 3 * y, 255 - y])],
  ["a plain sky", () => framed(noise(50, 40), "skyblue", [0, 30, 0, 0])],
  [
    "sky above and grass below",
    () =>
      painted(
        50,
        60,
        (_, y) =>
          [
            [90, 160, 255],
            [99, 99, 99],
            [20, 140, 20],
          ][Math.floor(y / 20)],
      ),
  ],
  [
    "a disc on a backdrop",
    () => painted(100, 100, (x, y) => Array(3).fill(Math.hypot(x - 50, y - 50) < 40 ? 200 : 255)),
  ],
  [
    "a bottle on a backdrop",
    () =>
      painted(60, 100, (x, y) =>
        Array(3).fill(Math.abs(y - 50) < 35 && Math.abs(x - 30) < (y < 45 ? 4 : 15) ? 0 : 255),
      ),
  ],
])("%s is returned as it is", async (_, make) => {
  const image = await make();
  expect((await edit(image, "trim")) === image).toBe(true);
});

test("something is always left, at any tolerance", () => {
  const shades = fc.array(fc.constantFrom(0, 8, 128, 255), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(shades, shades, fc.nat(255), (columns, rows, tolerance) => {
      const image = painted(columns.length, rows.length, (x, y) => Array(3).fill(Math.min(columns[x], rows[y])));
      const { left, top, width, height } = insideBorders(image, tolerance);
      expect(Math.min(left, top, width - 1, height - 1)).toBeGreaterThanOrEqual(0);
      expect(left + width <= image.width && top + height <= image.height).toBe(true);
    }),
  );
});

test("`tolerance` decides whether a grainy bar is plain", async () => {
  const grainy = await edit(noise(60, 40), [
    { "pad-to-square": { color: "red" } },
    { "uniform-noise": { amount: 0.2 } },
  ]);
  expect((await edit(grainy, "trim")).height).toBe(60);
  expect((await edit(grainy, { trim: { tolerance: 0.1 } })).height).toBe(40);
});

import { existsSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { examples } from "../../../scripts/docs/examples.ts";
import { scopedAsync } from "../../../src/kernels/memory.ts";
import { transforms } from "../../../src/transforms/index.ts";
import { differences, edit, imageOf, noise, painted, sha256 } from "../../support/pixels.ts";
import { readJson } from "../../support/workspace.ts";

const golden = readJson("test/golden/transforms.json");
const input = imageOf(golden.input.width, golden.input.height, Buffer.from(golden.input.pixels, "base64"));
const side = fc.integer({ min: 1, max: 70 });

test.each(golden.exact)("$transform equals Pillow's or NumPy's", async ({ transform, ...expected }) => {
  const { width, height, data } = await edit(input, transform);
  expect({ width, height, sha256: sha256(data) }).toEqual(expected);
});

test.each(golden.close)(
  "$transform is within rounding of OpenCV's or Pillow's",
  async ({ transform, width, height, pixels }) => {
    const result = await edit(input, transform);
    expect([result.width, result.height]).toEqual([width, height]);
    const { max, mean } = differences(result.data, Buffer.from(pixels, "base64"));
    expect(max).toBeLessThanOrEqual(2);
    expect(mean).toBeLessThan(0.3);
  },
);

test("gaussian-noise is normal, independent from sample to sample, and follows the seed", async () => {
  const grey = painted(200, 200, () => [128, 128, 128]);
  const transform = { "gaussian-noise": { sigma: 0.08 } };
  const offsets = Array.from((await edit(grey, transform)).data, (value) => (value - 128) / (0.08 * 255));
  const moment = (term) => offsets.reduce((sum, value, index) => sum + term(value, index), 0) / offsets.length;
  expect(moment((value) => value)).toBeCloseTo(0, 1.7);
  expect(moment((value) => value ** 2)).toBeCloseTo(1, 1.5);
  expect(moment((value) => value ** 4)).toBeCloseTo(3, 0.7);
  for (const lag of [1, 3, 4, 8, 600])
    expect(moment((value, index) => value * offsets.at(index - lag))).toBeCloseTo(0, 1.7);
  expect(sha256((await edit(grey, transform, 1)).data)).not.toBe(sha256((await edit(grey, transform)).data));
});

test.each([
  [{ resize: { scale: 1 } }],
  [{ blur: { sigma: 0 } }],
  [{ blur: { sigma: 0.01 } }],
  [{ rotate: { degrees: 360 } }],
  [{ rotate: { degrees: 1e-9 } }],
  [{ crop: { amount: 0 } }],
  [{ pad: { amount: 0 } }],
  [{ brightness: { factor: 1 } }],
  [{ contrast: { factor: 1 } }],
  [{ gamma: { gamma: 1 } }],
  [{ "gaussian-noise": { sigma: 0 } }],
  ...Object.entries({
    fit: { size: 70 },
    aspect: { factor: 1 },
    translate: { x: 0 },
    shear: { degrees: 0, expand: true },
    affine: { matrix: [1, 0, 0, 1] },
    perspective: { amount: 0 },
    "tile-shuffle": { amount: 0 },
    "faded-frame": { width: 0 },
    "torn-frame": { width: 0 },
    vignette: { amount: 0 },
    posterize: { levels: 256 },
    solarize: { threshold: 1 },
    opacity: { level: 1 },
    saturation: { factor: 1 },
    "color-boost": { amount: 0 },
    hue: { degrees: 360 },
    sepia: { amount: 0 },
    "channel-swap": { order: "rgb" },
    protanopia: { amount: 0 },
    deuteranopia: { amount: 0 },
    tritanopia: { amount: 0 },
    "motion-blur": { length: 0 },
    sharpen: { amount: 0 },
    median: { radius: 0 },
    pixelate: { size: 0 },
    "uniform-noise": { amount: 0 },
    "salt-and-pepper": { amount: 0 },
    jitter: { amount: 0 },
    text: { opacity: 0 },
    meme: { size: 0 },
    overlay: { file: "docs/gallery/sticker.svg", opacity: 0 },
    stripes: { amount: 0 },
    box: { area: 0 },
    background: { scale: 1 },
    collage: { columns: 1, rows: 1 },
    module: { path: "docs/gallery/scanlines.mjs", strength: 0 },
    "one-of": [{ translate: { y: 0 } }],
  }).map(([name, params]) => [{ [name]: params }]),
  [["invert", "invert"]],
  [["flip", "flip"]],
  [["flip", { flip: { axis: "vertical" } }, { rotate: { degrees: 180 } }]],
  [[{ rotate: { degrees: 90 } }, { rotate: { degrees: 270 } }]],
])("%j changes nothing", (transform) =>
  fc.assert(
    fc.asyncProperty(side, side, async (width, height) => {
      const image = noise(width, height);
      const result = await edit(image, transform);
      expect([result.width, sha256(result.data)]).toEqual([width, sha256(image.data)]);
    }),
    { numRuns: 20 },
  ),
);

test("a blur of any width leaves a flat image flat", () =>
  fc.assert(
    fc.asyncProperty(side, side, fc.integer({ min: 1, max: 2500 }), async (width, height, tenths) => {
      const flat = painted(width, height, () => [255, 7, 130]);
      expect(differences((await edit(flat, { blur: { sigma: tenths / 10 } })).data, flat.data).max).toBe(0);
    }),
  ));

const IDLE_ON_NOISE = ["translate", "trim"];

test.each(
  [...transforms.values()].filter(({ name, params }) => !params.required.length && !IDLE_ON_NOISE.includes(name)),
)("$name by itself changes the picture", async ({ name }) => {
  const image = noise(120, 90);
  expect(sha256((await edit(image, name)).data)).not.toBe(sha256(image.data));
});

test("tile-shuffle moves tiles at any amount above 0", () =>
  fc.assert(
    fc.asyncProperty(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 1, max: 100 }), async (tiles, percent) => {
      const image = noise(40, 30);
      const result = await edit(image, { "tile-shuffle": { tiles, amount: percent / 100 } });
      expect(sha256(result.data)).not.toBe(sha256(image.data));
    }),
  ));

describe.each(examples)("$label", ({ name, label, transform }) => {
  test("says so if it depends on the seed", async () => {
    const results = new Set();
    for (const seed of [0, 1, 2])
      results.add(await scopedAsync(async () => sha256((await edit(noise(40, 30), transform, seed)).data)));
    expect(results.size === 1 || transforms.get(name).random).toBe(true);
  });

  test("has a picture in the gallery", () => expect(existsSync(`docs/gallery/${label}.webp`)).toBe(true));
});

test("a result past the pixel limit is refused before it is made", async () => {
  await expect(edit(noise(1000, 1000), { resize: { scale: 16 } })).rejects.toThrow("16000×16000 is past the limit");
});

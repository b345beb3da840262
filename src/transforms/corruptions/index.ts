// Hendrycks and Dietterich, "Benchmarking Neural Network Robustness to Common Corruptions and Perturbations" (2019).
// The settings for each severity are those of the `imagecorruptions` package.
import { memoize } from "es-toolkit";
import * as Type from "typebox/type";
import { gaussianBlur } from "../../kernels/blur.ts";
import { adjustHsv, mixChannels } from "../../kernels/colour.ts";
import { displace } from "../../kernels/geometry.ts";
import { jpegRoundTrip } from "../../kernels/jpeg.ts";
import { addNoise, REDRAW_QUANTILES, redraw, speckle } from "../../kernels/pixels.ts";
import { randomFrom } from "../../support/seeded-random.ts";
import { defineTransform } from "../define.ts";
import { pixelateBy } from "../filters.ts";
import { noiseField, normal, seedFrom } from "../random.ts";
import { resized, shapeAt, sizeOf } from "../size.ts";
import { defocusBlur, glassBlur, motionBlur, zoomBlur } from "./blurs.ts";
import { bySeverity, SIZE } from "./kind.ts";
import { fog, frost, snow } from "./weather.ts";

/** For each 8-bit value, the quantiles of a Poisson count, where white stands for `photons` photons. */
const shotQuantiles = memoize((photons: number) => {
  const table = new Uint8ClampedArray(256 * REDRAW_QUANTILES);
  for (let value = 0; value < 256; value++) {
    const mean = (value / 255) * photons;
    let [count, chance, total] = [0, Math.exp(-mean), Math.exp(-mean)];
    for (let rank = 0; rank < REDRAW_QUANTILES; rank++) {
      while (total < (rank + 0.5) / REDRAW_QUANTILES) {
        chance *= mean / ++count;
        total += chance;
      }
      table[value * REDRAW_QUANTILES + rank] = (255 * count) / photons;
    }
  }
  return table;
});

const contrast = bySeverity([0.4, 0.3, 0.2, 0.1, 0.05], (image, factor) => {
  const { data } = image;
  const matrix = [0, 1, 2].map((channel) => {
    let sum = 0;
    for (let at = channel; at < data.length; at += 3) sum += data[at]!;
    return [...[0, 1, 2].map((input) => (input === channel ? factor : 0)), ((1 - factor) * 3 * sum) / data.length];
  });
  return mixChannels(image, matrix);
});

const elastic = bySeverity([12.5, 16.25, 21.25, 25, 30], (image, gain, random) => {
  const field = resized(gaussianBlur(noiseField(shapeAt(image, SIZE), 3, random), 0.01 * SIZE), image);
  return displace(image, field, (value) => (value / 127.5 - 1) * 0.005 * sizeOf(image) * gain);
});

const KINDS = {
  "gaussian-noise": bySeverity([0.08, 0.12, 0.18, 0.26, 0.38], (image, sigma, random) =>
    addNoise(image, normal(sigma), seedFrom(random)),
  ),
  "shot-noise": bySeverity([60, 25, 12, 5, 3], (image, photons, random) =>
    redraw(image, shotQuantiles(photons), seedFrom(random)),
  ),
  "impulse-noise": bySeverity([0.03, 0.06, 0.09, 0.17, 0.27], (image, chance, random) =>
    speckle(image, chance, "sample", seedFrom(random)),
  ),
  "defocus-blur": defocusBlur,
  "glass-blur": glassBlur,
  "motion-blur": motionBlur,
  "zoom-blur": zoomBlur,
  snow,
  frost,
  fog,
  brightness: bySeverity([0.1, 0.2, 0.3, 0.4, 0.5], (image, lift) => adjustHsv(image, { lift: lift * 255 })),
  contrast,
  elastic,
  pixelate: bySeverity([0.6, 0.5, 0.4, 0.3, 0.25], (image, scale) =>
    pixelateBy(image, Math.max(1, sizeOf(image) / SIZE) / scale),
  ),
  jpeg: bySeverity([25, 18, 15, 10, 7], jpegRoundTrip),
};

export const CORRUPTIONS = Object.keys(KINDS) as (keyof typeof KINDS)[];

export const corruption = defineTransform({
  name: "corruption",
  doc: "One of ImageNet-C's fifteen kinds of corruption.",
  params: {
    kind: Type.Unsafe<keyof typeof KINDS>({ enum: CORRUPTIONS, description: "What goes wrong.", examples: ["snow"] }),
    severity: Type.Integer({ minimum: 1, maximum: 5, default: 3, description: "ImageNet-C's level." }),
  },
  random: true,
  apply: (image, { kind, severity }, { seed }) => KINDS[kind](image, severity, randomFrom(seed)),
});

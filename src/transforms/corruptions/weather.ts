import { gaussianBlur } from "../../kernels/blur.ts";
import { maskOf, type Polygon } from "../../kernels/canvas.ts";
import { mixChannels } from "../../kernels/colour.ts";
import { turn } from "../../kernels/geometry.ts";
import { lighten, sumImages, sumTaps } from "../../kernels/neighbours.ts";
import { applyCurve, greyToRgb, luma } from "../../kernels/pixels.ts";
import type { Raster } from "../../kernels/raster.ts";
import type { Random } from "../../support/seeded-random.ts";
import { extremesOf, fractalNoise, noiseField, normal } from "../random.ts";
import { resized, type Size, scaled, shapeAt } from "../size.ts";
import { bySeverity, motionBlurTaps, SIZE } from "./kind.ts";

export const snow = bySeverity(
  [
    { mean: 0.1, zoom: 3, threshold: 0.5, radius: 10, sigma: 4, kept: 0.8 },
    { mean: 0.2, zoom: 2, threshold: 0.5, radius: 12, sigma: 4, kept: 0.7 },
    { mean: 0.55, zoom: 4, threshold: 0.9, radius: 12, sigma: 8, kept: 0.7 },
    { mean: 0.55, zoom: 4.5, threshold: 0.85, radius: 12, sigma: 8, kept: 0.65 },
    { mean: 0.55, zoom: 2.5, threshold: 0.85, radius: 12, sigma: 12, kept: 0.55 },
  ],
  (image, { mean, zoom, threshold, radius, sigma, kept }, random) => {
    const shape = shapeAt(image, SIZE);
    // Values are halved, so that those above white are not clipped before the threshold. ImageNet-C's sigma is 0.3, but
    // its bilinear zoom smooths the noise more than our bicubic one, hence 0.25.
    const grain = resized(noiseField(scaled(shape, 1 / zoom), 1, random, normal(0.25 / 2, mean / 2)), shape);
    const flakes = applyCurve(grain, (value) => (2 * value < threshold * 255 ? 0 : 2 * value));
    const layer = greyToRgb(resized(sumTaps(flakes, motionBlurTaps(radius, sigma, 90 * random() - 135)), image));
    // The glare reaches twice the value of white, so its values are halved too.
    const glare = lighten(sumImages([[image, 0.5]]), greyToRgb(sumImages([[luma(image), 0.75]], 63.75)));
    return sumImages([
      [image, kept],
      [glare, 2 * (1 - kept)],
      [layer, 1],
      [turn(layer, 2), 1],
    ]);
  },
);

export const fog = bySeverity(
  [
    [1.5, 2],
    [2, 2],
    [2.5, 1.7],
    [2.5, 1.5],
    [3, 1.4],
  ],
  (image, [density, decay], random) => {
    const brightest = extremesOf(image)[1] / 255;
    const scale = brightest / (brightest + density);
    return sumImages([
      [image, scale],
      [greyToRgb(resized(fractalNoise(shapeAt(image, SIZE), decay, random), image)), density * scale],
    ]);
  },
);

/** Draws ice crystals in the shape of ferns: stems with needles at sixty degrees. */
function crystals({ width, height }: Size, random: Random): Raster<1> {
  const needles: Polygon[] = [];
  const needle = (x: number, y: number, angle: number, length: number) => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    needles.push([x - 0.6 * sin, y + 0.6 * cos, x + 0.6 * sin, y - 0.6 * cos, x + length * cos, y + length * sin]);
  };
  for (let fern = 0; fern < 140; fern++) {
    const [x, y] = [random() * width, random() * height];
    const [angle, length] = [random() * 2 * Math.PI, 15 + 50 * random() ** 2];
    needle(x, y, angle, length);
    for (let along = 2; along < length; along += 3) {
      const [rootX, rootY] = [x + along * Math.cos(angle), y + along * Math.sin(angle)];
      for (const side of [-1, 1]) {
        needle(rootX, rootY, angle + (side * Math.PI) / 3, (length - along) * (0.15 + 0.3 * random()));
      }
    }
  }
  return maskOf(width, height, needles);
}

export const frost = bySeverity(
  [
    [1, 0.4],
    [0.8, 0.6],
    [0.7, 0.7],
    [0.65, 0.7],
    [0.6, 0.75],
  ],
  (image, [kept, added], random) => {
    const shape = shapeAt(image, 1.5 * SIZE);
    const ice = crystals(shape, random);
    const pane = sumImages(
      [
        [fractalNoise(shape, 1.3, random), 0.4],
        [ice, 0.4],
        [gaussianBlur(ice, 3), 0.4],
      ],
      80,
    );
    const blue = mixChannels(greyToRgb(resized(pane, image)), [
      [1, 0, 0, -20],
      [0, 1, 0],
      [0, 0, 1, 15],
    ]);
    return sumImages([
      [image, kept],
      [blue, added],
    ]);
  },
);

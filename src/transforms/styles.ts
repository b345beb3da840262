// Artistic effects have no standard definition; the constants here were chosen for how the result looks.
import * as Type from "typebox/type";
import { gaussianBlur } from "../kernels/blur.ts";
import { canvasFrom, draw } from "../kernels/canvas.ts";
import { lighten, lineBlur, median, pickCheapest, sumImages, sumTaps, type Tap } from "../kernels/neighbours.ts";
import { applyCurve, greyToRgb, luma } from "../kernels/pixels.ts";
import type { Raster } from "../kernels/raster.ts";
import type { Image } from "../media/image.ts";
import { randomFrom } from "../support/seeded-random.ts";
import { saturate } from "./colour.ts";
import { defineTransform } from "./define.ts";
import { BLACK } from "./parameters.ts";
import { noiseField } from "./random.ts";
import { atSize } from "./size.ts";
import { toLevels } from "./tone.ts";

/** Effects are drawn at this size and then scaled to the image's size. The lengths below are pixels at this size. */
const SIZE = 400;

/** The difference between each pixel's neighbours at (x, y) and (−x, −y), times `gain`, with 128 standing for zero. */
function centralDifference(grey: Raster<1>, x: number, y: number, gain: number): Raster<1> {
  const ahead: Tap = [x, y, gain];
  const behind: Tap = [-x, -y, -gain];
  return sumTaps(grey, [ahead, behind], 128);
}

/** The approximate gradient magnitude, in grey levels per two pixels. */
function edgesOf(grey: Raster<1>): Raster<1> {
  const slope = (x: number, y: number) => {
    const signed = centralDifference(grey, x, y, 1);
    return lighten(signed, sumImages([[signed, -1]], 256));
  };
  return sumImages(
    [
      [slope(1, 0), 0.8],
      [slope(0, 1), 0.8],
    ],
    -128 * 1.6,
  );
}

/** How much darker than its surroundings each pixel is, times `gain`. This outlines the dark side of each edge. */
function linesOf(grey: Raster<1>, sigma: number, gain: number): Raster<1> {
  return sumImages([
    [gaussianBlur(grey, 2.5 * sigma), gain],
    [gaussianBlur(grey, sigma), -gain],
  ]);
}

/** An edge-preserving blur after Kuwahara: each pixel takes the mean of the adjacent patch with the least detail. */
function kuwahara(image: Image, reach: number): Image {
  const edges = applyCurve(edgesOf(luma(image)), (value) => value * 3);
  return pickCheapest(gaussianBlur(image, reach / 2.5), greyToRgb(gaussianBlur(edges, reach / 2)), reach);
}

const withBlackLines = (image: Image, ink: Raster<1>) => draw(canvasFrom(image), BLACK, {}, ink);

export const charcoal = defineTransform({
  name: "charcoal",
  doc: "Draws outlines and shadows in grainy black strokes on white paper.",
  params: {},
  random: true,
  apply: (image, _, { seed }) =>
    greyToRgb(
      atSize(luma(image), SIZE, (grey) => {
        const strokes = lineBlur(noiseField(grey, 1, randomFrom(seed)), 11, -50);
        const shade = applyCurve(gaussianBlur(grey, 2), (value) => 200 * Math.max(0, 1 - value / 170) ** 1.5);
        const pressure = sumImages([
          [linesOf(grey, 1, 7.5), 1.5],
          [shade, 0.8],
        ]);
        const marks = sumImages(
          [
            [pressure, 1],
            [strokes, 1.3],
          ],
          -1.3 * 128 - 22,
        );
        return applyCurve(marks, (value) => 20 + 230 * (1 - value / 255) ** 1.5);
      }),
    ),
});

export const comics = defineTransform({
  name: "comics",
  doc: "Fills areas with a few flat, strong colours and outlines them in ink.",
  params: {},
  apply: (image) =>
    atSize(image, SIZE, (copy) => {
      const smooth = gaussianBlur(median(copy, 3), 1.6);
      const grey = luma(smooth);
      const bands = applyCurve(grey, (value) => 30 + 0.9 * toLevels(5)(value));
      const flat = sumImages([
        [saturate(smooth, 1.6), 1],
        [greyToRgb(grey), -1],
        [greyToRgb(bands), 1],
      ]);
      const ink = applyCurve(linesOf(luma(copy), 1.1, 7.5), (value) => (value - 30) * 12);
      return withBlackLines(applyCurve(flat, toLevels(8)), ink);
    }),
});

export const edgeStylization = defineTransform({
  name: "edge-stylization",
  doc: "Smooths areas and darkens the edges between them.",
  params: {},
  apply: (image) =>
    atSize(image, SIZE, (copy) => {
      const smooth = median(kuwahara(copy, 2), 3);
      const ink = applyCurve(edgesOf(gaussianBlur(luma(smooth), 0.8)), (value) => (value - 5) * 8);
      return withBlackLines(smooth, ink);
    }),
});

export const oilPainting = defineTransform({
  name: "oil-painting",
  doc: "Paints in dabs of flat colour, with a Kuwahara filter.",
  params: {
    brush: Type.Number({
      minimum: 0.0025,
      maximum: 0.05,
      default: 0.0075,
      description: "A dab's radius, as a share of the size.",
    }),
  },
  apply: (image, { brush }) => atSize(image, SIZE, (copy) => median(kuwahara(copy, Math.round(brush * SIZE)), 3)),
});

export const emboss = defineTransform({
  name: "emboss",
  doc: "Shows brightness as a grey relief, lit from the top left.",
  params: { depth: Type.Number({ minimum: 0, maximum: 7, default: 1.5, description: "The relief's contrast." }) },
  apply: (image, { depth }) => greyToRgb(atSize(luma(image), SIZE, (grey) => centralDifference(grey, 1, 1, depth))),
});

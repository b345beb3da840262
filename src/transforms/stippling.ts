import * as Type from "typebox/type";
import { circle, maskOf } from "../kernels/canvas.ts";
import { greyToRgb, luma } from "../kernels/pixels.ts";
import { allocateRaster, type Raster } from "../kernels/raster.ts";
import { type Random, randomFrom } from "../support/seeded-random.ts";
import { defineTransform } from "./define.ts";
import { noiseField } from "./random.ts";
import { resized, type Size, shapeAt } from "./size.ts";

/** A dot's radius in grid cells: large enough that an area with a dot in every cell is nearly black. */
const RADIUS = 0.58;
/** The number of sub-pixel positions for a dot along each axis. */
const PHASES = 4;
const DARKNESS = new Float32Array(256).map((_, value) => (1 - value / 255) ** 1.5);

export const stippling = defineTransform({
  name: "stippling",
  doc: "Draws black dots on white, denser where the picture is darker.",
  params: {
    spacing: Type.Number({
      minimum: 0.002,
      maximum: 0.1,
      default: 0.006,
      description: "Between the closest dots, as a share of the size.",
    }),
  },
  random: true,
  apply(image, { spacing }, { seed }) {
    const grid = resized(luma(image), shapeAt(image, 1 / spacing));
    // A dot far smaller than a pixel would round to nothing.
    const canvas = { width: Math.max(image.width, grid.width), height: Math.max(image.height, grid.height) };
    return greyToRgb(resized(stipple(grid, canvas, randomFrom(seed)), image));
  },
});

/** Dithers the grid: each cell gets one dot or none. */
function stipple({ width, height, data }: Raster<1>, size: Size, random: Random): Raster<1> {
  const [across, down] = [size.width / width, size.height / height];
  const { canvas, stamp } = dotCanvas(size, RADIUS * across, RADIUS * down);
  const chance = noiseField({ width, height }, 3, random).data;
  // Error diffusion: a cell passes its error to the next cell and the one below, which spaces the dots evenly.
  const errors = new Float32Array(width * (height + 1));
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      let darkness = DARKNESS[data[at]!]! + errors[at]!;
      if (darkness > 0.3 + (0.4 / 255) * chance[3 * at]!) {
        stamp((x + 0.25 + chance[3 * at + 1]! / 510) * across, (y + 0.25 + chance[3 * at + 2]! / 510) * down);
        darkness--;
      }
      errors[at + 1]! += darkness / 2;
      errors[at + width]! += darkness / 2;
    }
  }
  return canvas;
}

/** A white canvas, and a function that stamps a dot on it. A dot is rasterised once for each sub-pixel position. */
function dotCanvas({ width, height }: Size, radiusX: number, radiusY: number) {
  const canvas = allocateRaster(width, height, 1);
  const pixels = canvas.data.fill(255);
  const [columns, rows] = [Math.ceil(2 * radiusX) + 1, Math.ceil(2 * radiusY) + 1];
  const dots = Array.from({ length: PHASES ** 2 }, (_, phase) => {
    const outline = circle(1, 1, 1, 8).map((value, at) =>
      at & 1 ? value * radiusY + Math.floor(phase / PHASES) / PHASES : value * radiusX + (phase % PHASES) / PHASES,
    );
    return maskOf(columns, rows, [outline]).data;
  });
  const stamp = (x: number, y: number) => {
    const [fineX, fineY] = [Math.round((x - radiusX) * PHASES), Math.round((y - radiusY) * PHASES)];
    const [left, top] = [Math.floor(fineX / PHASES), Math.floor(fineY / PHASES)];
    const dot = dots[(fineY - top * PHASES) * PHASES + fineX - left * PHASES]!;
    const [first, last] = [Math.max(0, -left), Math.min(columns, width - left)];
    for (let row = Math.max(0, -top); row < rows && top + row < height; row++) {
      for (let column = first, at = (top + row) * width + left + first; column < last; column++, at++) {
        const rest = pixels[at]! - dot[row * columns + column]!;
        // Clips at 0 without a branch, which would be mispredicted.
        pixels[at] = rest & ~(rest >> 31);
      }
    }
  };
  return { canvas, stamp };
}

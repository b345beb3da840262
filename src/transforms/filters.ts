import * as Type from "typebox/type";
import { averageBlocks } from "../kernels/blocks.ts";
import { gaussianBlur } from "../kernels/blur.ts";
import * as neighbours from "../kernels/neighbours.ts";
import type { Image } from "../media/image.ts";
import { share } from "../support/schema.ts";
import { defineTransform } from "./define.ts";
import { scaled, sizeOf } from "./size.ts";

export const blur = defineTransform({
  name: "blur",
  doc: "Gaussian blur, mirrored at the edges.",
  params: { sigma: Type.Number({ minimum: 0, maximum: 250, description: "In pixels.", examples: [2] }) },
  units: { sigma: " px" },
  apply: (image, { sigma }) => gaussianBlur(image, sigma),
});

export const motionBlur = defineTransform({
  name: "motion-blur",
  doc: "Averages along a straight line.",
  params: {
    length: Type.Number({ minimum: 0, maximum: 0.5, default: 0.05, description: "As a share of the size." }),
    degrees: Type.Number({ minimum: -180, maximum: 180, default: 0, description: "Clockwise from level." }),
  },
  units: { degrees: "°" },
  apply: (image, { length, degrees }) => neighbours.lineBlur(image, length * sizeOf(image), degrees),
});

export const sharpen = defineTransform({
  name: "sharpen",
  doc: "Unsharp mask: adds the difference from a Gaussian blur.",
  params: {
    amount: Type.Number({ minimum: 0, maximum: 6, default: 1, description: "0 changes nothing." }),
    sigma: Type.Number({ minimum: 0, maximum: 250, default: 1, description: "The blur's, in pixels." }),
  },
  units: { sigma: " px" },
  apply: (image, { amount, sigma }) =>
    neighbours.sumImages([
      [image, 1 + amount],
      [gaussianBlur(image, sigma), -amount],
    ]),
});

export const median = defineTransform({
  name: "median",
  doc: "Takes each channel's median over a square, as denoisers do.",
  params: {
    radius: Type.Integer({ minimum: 0, maximum: 7, default: 1, description: "In pixels: 1 is a square of 3×3." }),
  },
  units: { radius: " px" },
  apply: (image, { radius }) => neighbours.median(image, 2 * radius + 1),
});

/** Pixelates with square blocks of `side` pixels. */
export function pixelateBy(image: Image, side: number): Image {
  const { width, height } = scaled(image, 1 / Math.max(1, side));
  return averageBlocks(image, width, height);
}

export const pixelate = defineTransform({
  name: "pixelate",
  doc: "Fills square blocks with their mean colour.",
  params: { size: share("A block's side, as a share of the size.", { examples: [0.03] }) },
  apply: (image, { size }) => pixelateBy(image, size * sizeOf(image)),
});

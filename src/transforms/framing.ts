import * as Type from "typebox/type";
import { blank, draw } from "../kernels/canvas.ts";
import * as geometry from "../kernels/geometry.ts";
import type { Image } from "../media/image.ts";
import { share } from "../support/schema.ts";
import { insideBorders } from "./borders.ts";
import { defineTransform } from "./define.ts";
import { colour, place, position, rgbOf } from "./parameters.ts";
import { type Size, scaled } from "./size.ts";

function cutOut(image: Image, size: Size, at: { x: number; y: number }): Image {
  const { left, top, width, height } = place(size, image, at);
  return geometry.crop(image, left, top, width, height);
}

const margin = (side: number, amount: number) => Math.round((side * amount) / 2);

export const crop = defineTransform({
  name: "crop",
  doc: "Removes a share of the width and of the height: half on each side, or off centre.",
  params: {
    amount: Type.Number({ minimum: 0, exclusiveMaximum: 1, description: "The share to remove.", examples: [0.1] }),
    ...position(),
  },
  apply(image, { amount, ...at }) {
    const kept = (side: number) => side - 2 * Math.min(margin(side, amount), (side - 1) >> 1);
    return cutOut(image, { width: kept(image.width), height: kept(image.height) }, at);
  },
});

export const pad = defineTransform({
  name: "pad",
  doc: "Adds a black border: a share of the width and of the height, half on each side.",
  params: { amount: Type.Number({ minimum: 0, maximum: 4, description: "The share to add.", examples: [0.1] }) },
  apply(image, { amount }) {
    const [x, y] = [margin(image.width, amount), margin(image.height, amount)];
    return geometry.pad(image, x, y, image.width + 2 * x, image.height + 2 * y);
  },
});

export const cropToRatio = defineTransform({
  name: "crop-to-ratio",
  doc: "Keeps the largest part of a given shape.",
  params: {
    ratio: Type.Number({ minimum: 1 / 16, maximum: 16, default: 1, description: "Width ÷ height." }),
    ...position(),
  },
  apply(image, { ratio, ...at }) {
    const change = (ratio * image.height) / image.width;
    return cutOut(image, scaled(image, Math.min(1, change), Math.min(1, 1 / change)), at);
  },
});

export const padToSquare = defineTransform({
  name: "pad-to-square",
  doc: "Adds bars on two sides to make a square.",
  params: { color: colour("The bars'.", "black") },
  apply(image, { color }) {
    const side = Math.max(image.width, image.height);
    const canvas = blank(side, side, rgbOf(color));
    return draw(canvas, image, place(image, canvas));
  },
});

export const trim = defineTransform({
  name: "trim",
  doc: "Removes plain borders and letterbox bars of any colour, nested ones included. Leaves other images as they are.",
  params: {
    tolerance: share("How far a bar's row or column may be from its colour on average, as a share of 255.", {
      default: 0.04,
    }),
  },
  apply(image, { tolerance }) {
    const { left, top, width, height } = insideBorders(image, 255 * tolerance);
    return width === image.width && height === image.height ? image : geometry.crop(image, left, top, width, height);
  },
});

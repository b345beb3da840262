import * as Type from "typebox/type";
import * as geometry from "../kernels/geometry.ts";
import { resample } from "../kernels/resample.ts";
import { defineTransform } from "./define.ts";

export const resize = defineTransform({
  name: "resize",
  doc: "Scales both sides, antialiased (Pillow's bicubic).",
  params: {
    scale: Type.Number({ exclusiveMinimum: 0, maximum: 16, description: "The factor for each side.", examples: [0.5] }),
  },
  apply(image, { scale }) {
    const side = (pixels: number) => Math.max(1, Math.round(pixels * scale));
    return resample(image, side(image.width), side(image.height), "bicubic");
  },
});

export const rotate = defineTransform({
  name: "rotate",
  doc: "Turns clockwise about the centre: bilinear, on the same canvas, with black corners. Right angles are lossless and swap the sides.",
  params: {
    degrees: Type.Number({ minimum: -360, maximum: 360, description: "Clockwise.", examples: [10] }),
    expand: Type.Boolean({ default: false, description: "Grow the canvas to keep the whole picture." }),
  },
  units: { degrees: "°" },
  apply(image, { degrees, expand }) {
    if (degrees % 90 === 0) return geometry.turn(image, degrees / 90);
    const cos = Math.cos((degrees * Math.PI) / 180);
    const sin = Math.sin((degrees * Math.PI) / 180);
    const side = (along: number, across: number) =>
      expand ? Math.ceil(along * Math.abs(cos) + across * Math.abs(sin)) : along;
    return geometry.warp(
      image,
      [cos, -sin],
      [sin, cos],
      side(image.width, image.height),
      side(image.height, image.width),
    );
  },
});

const margin = (side: number, amount: number) => Math.round((side * amount) / 2);

export const crop = defineTransform({
  name: "crop",
  doc: "Removes a share of the width and of the height, half on each side.",
  params: {
    amount: Type.Number({ minimum: 0, exclusiveMaximum: 1, description: "The share to remove.", examples: [0.1] }),
  },
  apply(image, { amount }) {
    const cut = (side: number) => Math.min(margin(side, amount), (side - 1) >> 1);
    const [x, y] = [cut(image.width), cut(image.height)];
    return geometry.crop(image, x, y, image.width - 2 * x, image.height - 2 * y);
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

export const flip = defineTransform({
  name: "flip",
  doc: "Mirrors the picture.",
  params: {
    axis: Type.Enum(["horizontal", "vertical"], {
      default: "horizontal",
      description: "`horizontal` swaps left and right.",
    }),
  },
  apply: (image, { axis }) => geometry.mirror(image, axis),
});

import * as Type from "typebox/type";
import { applyCurve, greyToRgb, luma } from "../kernels/pixels.ts";
import { defineTransform } from "./define.ts";

const factor = (example: number) =>
  Type.Number({ minimum: 0, maximum: 16, description: "1 changes nothing.", examples: [example] });

export const brightness = defineTransform({
  name: "brightness",
  doc: "Multiplies each value v: v·factor.",
  params: { factor: factor(1.3) },
  apply: (image, { factor }) => applyCurve(image, (value) => value * factor),
});

export const contrast = defineTransform({
  name: "contrast",
  doc: "Stretches each value v about mid-grey: (v − 128)·factor + 128.",
  params: { factor: factor(0.7) },
  apply: (image, { factor }) => applyCurve(image, (value) => (value - 128) * factor + 128),
});

export const gamma = defineTransform({
  name: "gamma",
  doc: "Raises each value v to a power: 255·(v/255)^gamma.",
  params: { gamma: Type.Number({ exclusiveMinimum: 0, maximum: 16, description: "Above 1 darkens.", examples: [2] }) },
  apply: (image, { gamma }) => applyCurve(image, (value) => 255 * (value / 255) ** gamma),
});

export const grayscale = defineTransform({
  name: "grayscale",
  doc: "Keeps only Rec. 601 luma.",
  params: {},
  apply: (image) => greyToRgb(luma(image)),
});

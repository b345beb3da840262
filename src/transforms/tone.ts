import * as Type from "typebox/type";
import { sumImages } from "../kernels/neighbours.ts";
import { applyCurve } from "../kernels/pixels.ts";
import { share } from "../support/schema.ts";
import { defineTransform } from "./define.ts";
import { factor } from "./parameters.ts";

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

export const invert = defineTransform({
  name: "invert",
  doc: "Makes a negative.",
  params: {},
  apply: (image) => sumImages([[image, -1]], 255),
});

/** Returns a function that rounds a sample to the nearest of `levels` evenly spaced values. */
export const toLevels = (levels: number) => (value: number) =>
  (Math.round((value * (levels - 1)) / 255) * 255) / (levels - 1);

export const posterize = defineTransform({
  name: "posterize",
  doc: "Rounds each channel to a few evenly spaced levels, black and white among them.",
  params: { levels: Type.Integer({ minimum: 2, maximum: 256, description: "For each channel.", examples: [4] }) },
  apply: (image, { levels }) => applyCurve(image, toLevels(levels)),
});

export const solarize = defineTransform({
  name: "solarize",
  doc: "Inverts the values above a threshold.",
  params: { threshold: share("As a share of full scale; 1 changes nothing.", { default: 0.5 }) },
  apply: (image, { threshold }) => applyCurve(image, (value) => (value > threshold * 255 ? 255 - value : value)),
});

import * as Type from "typebox/type";
import { adjustHsv, type ColourMatrix, mixChannels, mixLinearLight } from "../kernels/colour.ts";
import { greyToRgb, luma } from "../kernels/pixels.ts";
import type { Image } from "../media/image.ts";
import { share } from "../support/schema.ts";
import { defineTransform } from "./define.ts";
import { colour, factor, rgbOf } from "./parameters.ts";

/** Interpolates between the identity matrix, at `amount` 0, and `matrix`, at 1. */
const withStrength = (matrix: ColourMatrix, amount: number): ColourMatrix =>
  matrix.map((row, output) => row.map((weight, input) => amount * weight + (input === output ? 1 - amount : 0)));

const REC_601 = [0.299, 0.587, 0.114];

export const saturate = (image: Image, by: number) =>
  mixChannels(image, withStrength([REC_601, REC_601, REC_601], 1 - by));

export const grayscale = defineTransform({
  name: "grayscale",
  doc: "Keeps only Rec. 601 luma.",
  params: {},
  apply: (image) => greyToRgb(luma(image)),
});

export const saturation = defineTransform({
  name: "saturation",
  doc: "Scales each colour's distance from its grey, as Pillow's `ImageEnhance.Color` does.",
  params: { factor: factor(2, 8) },
  apply: (image, { factor }) => saturate(image, factor),
});

export const colorBoost = defineTransform({
  name: "color-boost",
  doc: "Makes dull colours vivid: adds amount·s·(1 − s) to HSV's saturation s.",
  params: { amount: Type.Number({ minimum: 0, maximum: 8, default: 1, description: "0 changes nothing." }) },
  apply: (image, { amount }) => adjustHsv(image, { vibrance: amount }),
});

export const hue = defineTransform({
  name: "hue",
  doc: "Turns HSV's hue.",
  params: {
    degrees: Type.Number({ minimum: -360, maximum: 360, description: "120 turns red into green.", examples: [60] }),
  },
  units: { degrees: "°" },
  apply: (image, { degrees }) => adjustHsv(image, { degrees }),
});

/** From the W3C's Filter Effects. */
const SEPIA = [
  [0.393, 0.769, 0.189],
  [0.349, 0.686, 0.168],
  [0.272, 0.534, 0.131],
];

export const sepia = defineTransform({
  name: "sepia",
  doc: "Tones brown, as CSS's `sepia()` does.",
  params: { amount: share("0 changes nothing.", { default: 1 }) },
  apply: (image, { amount }) => mixChannels(image, withStrength(SEPIA, amount)),
});

export const channelSwap = defineTransform({
  name: "channel-swap",
  doc: "Reorders the colour channels.",
  params: {
    order: Type.Enum(["rgb", "rbg", "grb", "gbr", "brg", "bgr"], {
      default: "bgr",
      description: "Where the new red, green and blue come from.",
    }),
  },
  apply: (image, { order }) =>
    mixChannels(
      image,
      [...order].map((from) => [..."rgb"].map((channel) => Number(channel === from))),
    ),
});

export const opacity = defineTransform({
  name: "opacity",
  doc: "Lets a plain background show through.",
  params: { level: share("1 changes nothing.", { examples: [0.5] }), color: colour("The background.", "white") },
  apply(image, { level, color }) {
    const solidColour = rgbOf(color).map((value) => [0, 0, 0, value]);
    return mixChannels(image, withStrength(solidColour, 1 - level));
  },
});

/** The matrices are Machado, Oliveira and Fernandes's (2009) at full severity. */
function colourBlindness<const Name extends string>(name: Name, cones: string, matrix: ColourMatrix) {
  return defineTransform({
    name,
    doc: `Shows the picture as seen without ${cones} cones, by Machado's model in linear light.`,
    params: { amount: share("0 changes nothing.", { default: 1 }) },
    apply: (image, { amount }) => mixLinearLight(image, withStrength(matrix, amount)),
  });
}

export const protanopia = colourBlindness("protanopia", "red", [
  [0.152286, 1.052583, -0.204868],
  [0.114503, 0.786281, 0.099216],
  [-0.003882, -0.048116, 1.051998],
]);

export const deuteranopia = colourBlindness("deuteranopia", "green", [
  [0.367322, 0.860646, -0.227968],
  [0.280085, 0.672501, 0.047413],
  [-0.01182, 0.04294, 0.968881],
]);

export const tritanopia = colourBlindness("tritanopia", "blue", [
  [1.255528, -0.076749, -0.178779],
  [-0.078411, 0.930809, 0.147602],
  [0.004733, 0.691367, 0.3039],
]);

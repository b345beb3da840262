import { clamp } from "es-toolkit";
import * as Type from "typebox/type";
import { canvasFrom, drawPolygons, fade, type Polygon } from "../kernels/canvas.ts";
import { type Random, randomFrom } from "../support/seeded-random.ts";
import { defineTransform } from "./define.ts";
import { BLACK, colour, rgbOf } from "./parameters.ts";

const frame = (width: number) => ({
  width: Type.Number({
    minimum: 0,
    maximum: 0.5,
    default: width,
    description: "On each side, as a share of the width or height.",
  }),
  color: colour("What lies around the picture.", "white"),
});

export const fadedFrame = defineTransform({
  name: "faded-frame",
  doc: "Fades smoothly into a plain colour at the edges.",
  params: frame(0.2),
  apply: (image, { width, color }) =>
    fade(image, rgbOf(color), (centre, side) => {
      const depth = Math.min(1, Math.min(centre, side - centre) / (width * side));
      return depth * depth * (3 - 2 * depth);
    }),
});

export const vignette = defineTransform({
  name: "vignette",
  doc: "Darkens towards the corners, along a Gaussian curve.",
  params: {
    amount: Type.Number({
      minimum: 0,
      exclusiveMaximum: 1,
      default: 0.85,
      description: "The share of their light that the corners lose.",
    }),
  },
  apply: (image, { amount }) =>
    fade(image, BLACK, (centre, side) => (1 - amount) ** (((2 * centre) / side - 1) ** 2 / 2)),
});

const TEAR_POINTS = 256;

/** A ragged line of values around 0, made by midpoint displacement. */
function tear(random: Random): number[] {
  let line = Array.from({ length: 9 }, () => random() - 0.5);
  for (let roughness = 0.7; line.length <= TEAR_POINTS; roughness *= 0.68) {
    line = line.flatMap((value, at, all) =>
      at === 0 ? [value] : [(all[at - 1]! + value) / 2 + (random() - 0.5) * roughness, value],
    );
  }
  return line;
}

/** The colours of the paper's inner layer, which a tear exposes, and of the shadow beside it. */
const CORE = [238, 234, 224] as const;
const SHADOW = [150, 146, 140] as const;

export const tornFrame = defineTransform({
  name: "torn-frame",
  doc: "Tears off the four edges at random, as from a paper print.",
  params: frame(0.1),
  random: true,
  apply(image, { width, color }, { seed }) {
    if (width === 0) return image;
    const random = randomFrom(seed);
    const sides = [0, 1, 2, 3].map(() => {
      const print = tear(random).map((value) => clamp(0.68 + 0.45 * value, 0.35, 1));
      return { print, paper: tear(random).map((value, at) => print[at]! - Math.max(0.02, 0.13 + 0.2 * value)) };
    });
    const strip = (side: number, depths: number[], inset = 0): Polygon => {
      const point = (along: number, depth: number) => {
        const across = side & 1 ? 1 - depth * width : depth * width;
        return side & 2 ? [across * image.width, along * image.height] : [along * image.width, across * image.height];
      };
      return [...point(0, 0), ...depths.flatMap((depth, at) => point(at / TEAR_POINTS, depth - inset)), ...point(1, 0)];
    };
    const canvas = canvasFrom(image);
    for (const [side, { print }] of sides.entries()) drawPolygons(canvas, CORE, [strip(side, print)]);
    for (const [side, { paper }] of sides.entries()) drawPolygons(canvas, SHADOW, [strip(side, paper)]);
    for (const [side, { paper }] of sides.entries()) drawPolygons(canvas, rgbOf(color), [strip(side, paper, 0.03)]);
    return canvas;
  },
});

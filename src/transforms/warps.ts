import { sumBy } from "es-toolkit";
import * as Type from "typebox/type";
import { warp, warpPerspective } from "../kernels/geometry.ts";
import type { Image } from "../media/image.ts";
import { randomFrom } from "../support/seeded-random.ts";
import { defineTransform } from "./define.ts";

type Matrix = [a: number, b: number, c: number, d: number];

const determinantOf = ([a, b, c, d]: Matrix) => a * d - b * c;

/** Moves (x, y), counted from the centre, to (a·x + b·y, c·x + d·y). */
function mapLinearly(image: Image, matrix: Matrix, grow: boolean): Image {
  const [a, b, c, d] = matrix;
  const { width, height } = image;
  const scale = 1 / determinantOf(matrix);
  const span = (across: number, down: number) =>
    Math.max(1, Math.ceil(Math.abs(across) * width + Math.abs(down) * height - 1e-6));
  return warp(
    image,
    [d * scale, -c * scale],
    [-b * scale, a * scale],
    grow ? span(a, b) : width,
    grow ? span(c, d) : height,
  );
}

const expand = Type.Boolean({ default: false, description: "Fit the canvas to the whole picture." });

export const affine = defineTransform({
  name: "affine",
  doc: "Applies a 2×2 matrix about the centre: bilinear, on black.",
  params: {
    matrix: Type.Array(Type.Number({ minimum: -16, maximum: 16 }), {
      minItems: 4,
      maxItems: 4,
      description: "[a, b, c, d] moves (x, y) to (a·x + b·y, c·x + d·y); y points down.",
      examples: [[0.9, 0.3, -0.1, 0.8]],
    }),
    expand,
  },
  problem: ({ matrix }) =>
    Math.abs(determinantOf(matrix as Matrix)) < 1e-4
      ? "this matrix flattens the picture to a line. Choose one whose a·d − b·c is not 0."
      : undefined,
  apply: (image, { matrix, expand }) => mapLinearly(image, matrix as Matrix, expand),
});

export const shear = defineTransform({
  name: "shear",
  doc: "Slants the picture about the centre: bilinear, on black.",
  params: {
    degrees: Type.Number({
      minimum: -80,
      maximum: 80,
      description: "Above 0 moves the bottom to the right, or the right side down.",
      examples: [15],
    }),
    axis: Type.Enum(["horizontal", "vertical"], { default: "horizontal", description: "The way that pixels move." }),
    expand,
  },
  units: { degrees: "°" },
  apply(image, { degrees, axis, expand }) {
    const slope = Math.tan((degrees * Math.PI) / 180);
    return mapLinearly(image, axis === "horizontal" ? [1, slope, 0, 1] : [1, 0, slope, 1], expand);
  },
});

const SIDES = ["top", "bottom", "left", "right"] as const;

export const perspective = defineTransform({
  name: "perspective",
  doc: "Tilts one side away from the viewer: bilinear, on black.",
  params: {
    amount: Type.Number({
      minimum: 0,
      maximum: 0.9,
      description: "The share by which the far side shrinks.",
      examples: [0.3],
    }),
    side: Type.Enum([...SIDES, "random"], { default: "top", description: "The far side." }),
  },
  random: true,
  apply(image, { amount, side }, { seed }) {
    const far = side === "random" ? SIDES[Math.floor(randomFrom(seed)() * 4)] : side;
    // On the square from −1 to 1, with y = 1 as the near side, the source of (x, y) is ((1 + k)·x, y + k)/(1 + k·y).
    const k = (amount / (2 - amount)) * (far === "top" || far === "left" ? 1 : -1);
    const wide = 1 + Math.abs(k);
    const tilt = far === "top" || far === "bottom" ? [wide, 0, 0, 0, 1, k, 0, k, 1] : [1, 0, k, 0, wide, 0, k, 0, 1];
    const { width, height } = image;
    const toSquare = [2 / width, 0, 1 / width - 1, 0, 2 / height, 1 / height - 1, 0, 0, 1];
    const toPixels = [width / 2, 0, (width - 1) / 2, 0, height / 2, (height - 1) / 2, 0, 0, 1];
    return warpPerspective(image, multiply(toPixels, multiply(tilt, toSquare)));
  },
});

/** Multiplies two row-major 3×3 matrices. */
function multiply(left: number[], right: number[]): number[] {
  return left.map((_, at) => sumBy([0, 1, 2], (term) => left[at - (at % 3) + term]! * right[3 * term + (at % 3)]!));
}

import * as Type from "typebox/type";
import { blank, canvasFrom, draw } from "../kernels/canvas.ts";
import * as geometry from "../kernels/geometry.ts";
import { scoped } from "../kernels/memory.ts";
import { share } from "../support/schema.ts";
import { randomFrom } from "../support/seeded-random.ts";
import { defineTransform } from "./define.ts";
import { BLACK } from "./parameters.ts";
import { shuffled } from "./random.ts";
import { resized, scaled } from "./size.ts";

export const resize = defineTransform({
  name: "resize",
  doc: "Scales both sides, antialiased (Pillow's bicubic).",
  params: {
    scale: Type.Number({ exclusiveMinimum: 0, maximum: 16, description: "The factor for each side.", examples: [0.5] }),
  },
  apply: (image, { scale }) => resized(image, scaled(image, scale)),
});

export const fit = defineTransform({
  name: "fit",
  doc: "Scales down to fit in a square, as platforms do on upload. A smaller picture stays as it is.",
  params: { size: Type.Integer({ minimum: 1, description: "The longest side allowed, in pixels.", examples: [128] }) },
  units: { size: " px" },
  apply: (image, { size }) => resized(image, scaled(image, Math.min(1, size / Math.max(image.width, image.height)))),
});

export const aspect = defineTransform({
  name: "aspect",
  doc: "Stretches to another shape of the same area.",
  params: {
    factor: Type.Number({
      minimum: 1 / 16,
      maximum: 16,
      description: "Multiplies width ÷ height; above 1 widens.",
      examples: [1.5],
    }),
  },
  apply: (image, { factor }) => resized(image, scaled(image, Math.sqrt(factor), 1 / Math.sqrt(factor))),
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
    const { width, height } = image;
    return geometry.warp(image, [cos, -sin], [sin, cos], side(width, height), side(height, width));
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

const shift = (description: string) => Type.Number({ minimum: -1, maximum: 1, default: 0, description });

export const translate = defineTransform({
  name: "translate",
  doc: "Moves the picture by whole pixels, on black.",
  params: { x: shift("To the right, as a share of the width."), y: shift("Down, as a share of the height.") },
  problem: (_, stated) =>
    stated.length === 0 ? '"translate" needs "x" or "y". For example, translate: { x: 0.05 }' : undefined,
  apply(image, { x, y }) {
    return draw(blank(image.width, image.height, BLACK), image, {
      left: Math.round(x * image.width),
      top: Math.round(y * image.height),
    });
  },
});

export const tileShuffle = defineTransform({
  name: "tile-shuffle",
  doc: "Cuts the picture into a grid and moves tiles at random. Pixels left over at the right and bottom stay.",
  params: {
    tiles: Type.Integer({ minimum: 1, maximum: 64, default: 4, description: "Along each side." }),
    amount: share("The share of the tiles that move; above 0, at least two do.", { default: 1 }),
  },
  random: true,
  apply(image, { tiles, amount }, { seed }) {
    const [columns, rows] = [Math.min(tiles, image.width), Math.min(tiles, image.height)];
    const [width, height] = [Math.floor(image.width / columns), Math.floor(image.height / rows)];
    const corners = Array.from({ length: columns * rows }, (_, tile) => ({
      left: (tile % columns) * width,
      top: Math.floor(tile / columns) * height,
    }));
    // A single tile cannot change places, so at least two move.
    const moved = amount === 0 ? 0 : Math.max(2, Math.round(amount * corners.length));
    const moving = shuffled(corners, randomFrom(seed)).slice(0, moved);
    const canvas = canvasFrom(image);
    // Each tile takes the place of the one before it in the list, so that none stays where it was.
    for (const [index, { left, top }] of moving.entries()) {
      scoped(() => draw(canvas, geometry.crop(image, left, top, width, height), moving.at(index - 1)));
    }
    return canvas;
  },
});

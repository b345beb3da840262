// Transforms that place the picture in a larger composition.
import * as Type from "typebox/type";
import { blank, type Colour, canvasFrom, circle, draw, drawPolygons, maskOf } from "../kernels/canvas.ts";
import { randomFrom } from "../support/seeded-random.ts";
import { defineTransform } from "./define.ts";
import { layOutText } from "./lettering.ts";
import { textParams } from "./overlays.ts";
import { BLACK, colour, file, place, position, rgbOf, WHITE } from "./parameters.ts";
import { randomPicture, readCoverPicture } from "./pictures.ts";
import { resized, scaled, sizeOf } from "./size.ts";
import { textProblem } from "./typeface.ts";

const captionOf = (text: string, style: string) => (style === "band" ? text : text.toUpperCase());

export const meme = defineTransform({
  name: "meme",
  doc: "Adds a caption.",
  params: {
    ...textParams("When you see it"),
    style: Type.Enum(["band", "outlined"], {
      default: "band",
      description: "`band`: black on a white band added above. `outlined`: white capitals over the top of the picture.",
    }),
  },
  problem: ({ text, style }) => textProblem(captionOf(text, style)),
  async apply(image, { text, size, style }) {
    const em = size * sizeOf(image);
    const lettering = await layOutText(captionOf(text, style), em, 0.94 * image.width);
    const { left } = place(lettering, image);
    if (style === "band") {
      const band = Math.round(lettering.height + em);
      const canvas = blank(image.width, image.height + band, WHITE);
      drawPolygons(canvas, BLACK, lettering.outlineAt(left, em / 2));
      return draw(canvas, image, { top: band });
    }
    const canvas = canvasFrom(image);
    const letters = maskOf(
      image.width,
      Math.min(image.height, Math.ceil(lettering.height + em)),
      lettering.outlineAt(left, em / 4),
    );
    const ring = circle(0, 0, em / 16, 12).map(Math.round);
    for (let at = 0; at < ring.length; at += 2) draw(canvas, BLACK, { left: ring[at], top: ring[at + 1] }, letters);
    return draw(canvas, WHITE, {}, letters);
  },
});

const THEMES = {
  light: { page: WHITE, bar: [236, 238, 241], ink: [28, 30, 33] },
  dark: { page: [18, 18, 20], bar: [44, 46, 50], ink: [228, 230, 235] },
} satisfies Record<string, Record<string, Colour>>;
const ACCENT: Colour = [45, 125, 235];

export const screenshot = defineTransform({
  name: "screenshot",
  doc: "Shows the picture as a post in a feed, at its own resolution, with the screen around it.",
  params: {
    device: Type.Enum(["phone", "desktop"], { default: "phone", description: "`desktop` adds a column on each side." }),
    theme: Type.Enum(["light", "dark"], { default: "light", description: "The screen's colours." }),
  },
  async apply(image, { device, theme }) {
    const { page, bar, ink } = THEMES[theme];
    // Lengths are in hundredths of the picture's size.
    const px = (hundredths: number) => Math.round((hundredths * sizeOf(image)) / 100);
    const [left, top] = [px(device === "phone" ? 3 : 36), px(30)];
    const bottom = top + image.height;
    const canvas = blank(image.width + 2 * left, bottom + px(device === "phone" ? 42 : 22), page);
    const write = async (line: string, x: number, y: number, size: number) =>
      drawPolygons(canvas, ink, (await layOutText(line, px(size), Number.POSITIVE_INFINITY)).outlineAt(x, y));

    draw(canvas, bar, { height: px(10) });
    await write(device === "phone" ? "12:30" : "←  →  example.com/feed", px(4), px(2), 5);
    draw(canvas, ink, { left: canvas.width - px(12), top: px(3), width: px(8), height: px(4) });
    drawPolygons(canvas, ACCENT, [circle(left + px(6), px(20), px(6))]);
    await write("Photo of the day", left + px(15), px(14), 5);
    await write("2 hours ago", left + px(15), px(21), 3.5);
    draw(canvas, image, { left, top });
    await write("♥ 1,024 · Comment · Share", left, bottom + px(3), 5);
    for (const [row, length] of [0.9, 0.6].entries()) {
      draw(canvas, bar, {
        left,
        top: bottom + px(12 + 5 * row),
        width: Math.round(length * image.width),
        height: px(3),
      });
    }
    for (let item = 0; item < 5; item++) {
      if (device === "phone") {
        drawPolygons(canvas, item === 0 ? ACCENT : bar, [
          circle(((item + 0.5) * canvas.width) / 5, canvas.height - px(8), px(4)),
        ]);
      } else {
        draw(canvas, item === 0 ? ACCENT : bar, { left: px(4), top: px(16 + 9 * item), width: px(26), height: px(5) });
        draw(canvas, bar, { left: canvas.width - px(31), top: px(16 + 22 * item), width: px(27), height: px(18) });
      }
    }
    return canvas;
  },
});

export const background = defineTransform({
  name: "background",
  doc: "Shrinks the picture and places it on a background of its former size: a file, a colour, or else a random pattern.",
  params: {
    scale: Type.Number({ exclusiveMinimum: 0, maximum: 1, default: 0.7, description: "The factor for each side." }),
    ...position(),
    file: Type.Optional(file("An image, scaled and cropped to cover the canvas.")),
    color: Type.Optional(colour("A plain colour.")),
  },
  problem: ({ file, color }) => (file && color ? 'a background is a "file" or a "color". Remove one.' : undefined),
  files: ({ file }) => (file ? [file] : []),
  random: true,
  async apply(image, { scale, file, color, ...at }, context) {
    const canvas = file
      ? await readCoverPicture(file, image, context)
      : color
        ? blank(image.width, image.height, rgbOf(color))
        : randomPicture(image, randomFrom(context.seed));
    const small = resized(image, scaled(image, scale));
    return draw(canvas, small, place(small, canvas, at));
  },
});

const cells = (description: string) => Type.Integer({ minimum: 1, maximum: 8, default: 2, description });

export const collage = defineTransform({
  name: "collage",
  doc: "Puts the picture in a random cell of a grid that is no larger than the picture was.",
  params: {
    columns: cells("Cells across."),
    rows: cells("Cells down."),
    files: Type.Optional(
      Type.Array(file("An image."), {
        minItems: 1,
        description: "Images that fill the other cells in turn; random patterns if left out.",
        examples: [["a.jpg", "b.jpg"]],
      }),
    ),
  },
  files: ({ files }) => files ?? [],
  random: true,
  async apply(image, { columns, rows, files }, context) {
    const random = randomFrom(context.seed);
    const small = resized(image, scaled(image, 1 / Math.max(columns, rows)));
    const canvas = blank(columns * small.width, rows * small.height, WHITE);
    const own = Math.floor(random() * columns * rows);
    const other = (index: number) =>
      files ? readCoverPicture(files[index % files.length]!, small, context) : randomPicture(small, random);
    for (let cell = 0; cell < columns * rows; cell++) {
      const picture = cell === own ? small : await other(cell < own ? cell : cell - 1);
      draw(canvas, picture, { left: (cell % columns) * small.width, top: Math.floor(cell / columns) * small.height });
    }
    return canvas;
  },
});

import * as Type from "typebox/type";
import { canvasFrom, draw, drawPolygons } from "../kernels/canvas.ts";
import { sumImages } from "../kernels/neighbours.ts";
import { share } from "../support/schema.ts";
import { defineTransform } from "./define.ts";
import { layOutText } from "./lettering.ts";
import { colour, file, opacity, place, position, rgbOf } from "./parameters.ts";
import { readPicture } from "./pictures.ts";
import { scaled, sizeOf } from "./size.ts";
import { textProblem } from "./typeface.ts";

export const textParams = (fallback: string) => ({
  text: Type.String({ minLength: 1, maxLength: 1000, default: fallback, description: "Long lines are wrapped." }),
  size: Type.Number({ minimum: 0, maximum: 1, default: 0.1, description: "The font's, as a share of the size." }),
});

export const text = defineTransform({
  name: "text",
  doc: "Writes over the picture, as a watermark or a subtitle does.",
  params: { ...textParams("Sample text"), ...position(), color: colour("The letters'.", "white"), opacity: opacity() },
  problem: ({ text }) => textProblem(text),
  async apply(image, { text, size, color, opacity, ...at }) {
    const lettering = await layOutText(text, size * sizeOf(image), image.width);
    const { left, top } = place(lettering, image, at);
    return drawPolygons(canvasFrom(image), rgbOf(color), lettering.outlineAt(left, top), opacity);
  },
});

export const overlay = defineTransform({
  name: "overlay",
  doc: "Lays an image of yours, such as a logo or a sticker, over the picture. It keeps its shape and its transparency.",
  params: {
    file: file("The image."),
    size: share("It is scaled to fit in this share of the width and of the height.", { default: 0.3 }),
    ...position(),
    opacity: opacity(),
  },
  files: ({ file }) => [file],
  async apply(image, { file, size, opacity, ...at }, context) {
    if (size === 0) return image;
    const picture = await readPicture(file, scaled(image, size), "inside", context);
    const mask = sumImages([[picture.alpha, opacity]]);
    return draw(canvasFrom(image), picture.image, place(picture.image, image, at), mask);
  },
});

export const stripes = defineTransform({
  name: "stripes",
  doc: "Lays parallel stripes over the picture.",
  params: {
    amount: share("The share of the picture that they cover.", { default: 0.25 }),
    count: Type.Integer({ minimum: 1, maximum: 200, default: 8, description: "How many cross the picture." }),
    degrees: Type.Number({ minimum: -180, maximum: 180, default: -45, description: "Clockwise from level." }),
    color: colour("The stripes'.", "white"),
    opacity: opacity(),
  },
  units: { degrees: "°" },
  apply(image, { amount, count, degrees, color, opacity }) {
    const { width, height } = image;
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const period = (width * Math.abs(sin) + height * Math.abs(cos)) / count;
    const reach = Math.hypot(width, height) / 2;
    const point = (along: number, across: number) => [
      width / 2 + along * cos - across * sin,
      height / 2 + along * sin + across * cos,
    ];
    const bands = Array.from({ length: count }, (_, stripe) => {
      const near = (stripe - count / 2 + (1 - amount) / 2) * period;
      const far = near + amount * period;
      return [point(-reach, near), point(reach, near), point(reach, far), point(-reach, far)].flat();
    });
    return drawPolygons(canvasFrom(image), rgbOf(color), bands, opacity);
  },
});

export const box = defineTransform({
  name: "box",
  doc: "Hides a part of the picture behind a box of the picture's shape.",
  params: {
    area: share("The share of the picture that it hides.", { examples: [0.1] }),
    ...position(),
    color: colour("The box's.", "black"),
    opacity: opacity(),
  },
  apply(image, { area, color, opacity, ...at }) {
    if (area === 0) return image;
    return draw(canvasFrom(image), rgbOf(color), place(scaled(image, Math.sqrt(area)), image, at), opacity);
  },
});

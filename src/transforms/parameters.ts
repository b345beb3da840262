// Parameters that several transforms share.
import * as Type from "typebox/type";
import type { Colour } from "../kernels/canvas.ts";
import type { Box } from "../kernels/raster.ts";
import { share } from "../support/schema.ts";
import type { Size } from "./size.ts";

/** Colour names, with the values that CSS gives them. */
const NAMED = {
  black: "#000000",
  white: "#ffffff",
  gray: "#808080",
  grey: "#808080",
  red: "#ff0000",
  green: "#008000",
  blue: "#0000ff",
  yellow: "#ffff00",
};

export const BLACK: Colour = [0, 0, 0];
export const WHITE: Colour = [255, 255, 255];

export function colour(description: string, fallback?: keyof typeof NAMED): Type.TString {
  return Type.String({
    pattern: `^(#([0-9a-fA-F]{3}){1,2}|${Object.keys(NAMED).join("|")})$`,
    description,
    examples: ["#ff8800"],
    ...(fallback ? { default: fallback } : {}),
  });
}

export function rgbOf(text: string): Colour {
  const digits = (NAMED[text as keyof typeof NAMED] ?? text).slice(1);
  const [red, green, blue] = Buffer.from(digits.length === 3 ? digits.replace(/./g, "$&$&") : digits, "hex");
  return [red!, green!, blue!];
}

export const factor = (example: number, maximum = 16) =>
  Type.Number({ minimum: 0, maximum, description: "1 changes nothing.", examples: [example] });

export const file = (description: string) => Type.String({ minLength: 1, description, examples: ["logo.png"] });

export const opacity = (fallback = 1) => share("0 is invisible.", { default: fallback });

/** The `x` and `y` parameters, which `place` takes: a position as a share of the free space on each axis. */
export const position = (x = 0.5, y = 0.5) => ({
  x: share("0 is at the left edge, 1 at the right.", { default: x }),
  y: share("0 is at the top, 1 at the bottom.", { default: y }),
});

export function place(inner: Size, outer: Size, { x, y } = { x: 0.5, y: 0.5 }): Box {
  const { width, height } = inner;
  return { left: Math.round((outer.width - width) * x), top: Math.round((outer.height - height) * y), width, height };
}

import { once } from "es-toolkit";
import { allocate, copyIn, kernels, scoped } from "./memory.ts";
import { mapRaster, type Raster } from "./raster.ts";

/** One row for each output channel: the weights (−8 to 8) of red, green and blue, and an optional constant. */
export type ColourMatrix = readonly (readonly number[])[];

export function mixChannels(source: Raster<3>, matrix: ColourMatrix): Raster<3> {
  // Adding 0.5 makes the kernel's right shift round to the nearest integer.
  const rows = matrix.flatMap((row) => [...row.slice(0, 3), ((row[3] ?? 0) + 0.5) / 256]);
  const weights = rows.map((weight) => Math.round(weight * 4096));
  return mapRaster(source, (...buffers) => kernels().mixChannels(...buffers, copyIn(Int16Array, weights)));
}

/** The fixed-point value of white in linear light. Terms of up to twice this value fit in 16 bits. */
const WHITE = 16_383;

/** The sRGB curve (IEC 61966-2-1) and its inverse, as lookup tables. */
const srgbTables = once(() => {
  const decode = (value: number) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const encode = (light: number) => (light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055);
  return {
    toLinear: new Float64Array(256).map((_, value) => WHITE * decode(value / 255)),
    fromLinear: new Uint8ClampedArray(WHITE + 1).map((_, light) => 255 * encode(light / WHITE)),
  };
});

/** Like `mixChannels`, but in linear light. The absolute weights of each row must sum to less than 2. */
export function mixLinearLight(source: Raster<3>, matrix: ColourMatrix): Raster<3> {
  const { toLinear, fromLinear } = srgbTables();
  const terms = new Int16Array(3 * 256 * 4).map((_, at) =>
    Math.round((matrix[at & 3]?.[at >> 10] ?? 0) * toLinear[(at >> 2) & 255]!),
  );
  return mapRaster(source, (...buffers) =>
    kernels().mixThroughTables(...buffers, copyIn(Int16Array, terms), copyIn(Uint8Array, fromLinear), WHITE),
  );
}

/** Rotates the HSV hue, adds vibrance·s·(1 − s) to the saturation s, and adds `lift` to the value. */
export function adjustHsv(source: Raster<3>, { degrees = 0, vibrance = 0, lift = 0 }): Raster<3> {
  return mapRaster(source, (...buffers) => kernels().adjustHsv(...buffers, degrees / 60, vibrance, lift));
}

/** Counts the pixels in 15 bins: black, grey, six faint hues, six bright hues, and neither faint nor bright. */
export function countColours({ width, height, data }: Raster<3>): number[] {
  return scoped(() => {
    const counts = allocate(Int32Array, 15).fill(0);
    kernels().countColours(data.byteOffset, width * height, counts.byteOffset);
    return [...counts];
  });
}

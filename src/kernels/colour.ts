import { once } from "es-toolkit";
import { allocate, copyIn, kernels, scoped } from "./memory.ts";
import { mapRaster, type Raster } from "./raster.ts";

/** For red, green and blue: the weights of red, green and blue, each between −8 and 8, and perhaps a constant. */
export type ColourMatrix = readonly (readonly number[])[];

export function mixChannels(source: Raster<3>, matrix: ColourMatrix): Raster<3> {
  // The half makes the kernel's shift round.
  const rows = matrix.flatMap((row) => [...row.slice(0, 3), ((row[3] ?? 0) + 0.5) / 256]);
  const weights = rows.map((weight) => Math.round(weight * 4096));
  return mapRaster(source, (...buffers) => kernels().mixChannels(...buffers, copyIn(Int16Array, weights)));
}

/** White in linear light; terms of up to twice this fit in 16 bits. */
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

/** As `mixChannels`, between the sRGB curve (IEC 61966-2-1) and its inverse. A row's weights sum to less than 2 in size. */
export function mixLinearLight(source: Raster<3>, matrix: ColourMatrix): Raster<3> {
  const { toLinear, fromLinear } = srgbTables();
  const terms = new Int16Array(3 * 256 * 4).map((_, at) =>
    Math.round((matrix[at & 3]?.[at >> 10] ?? 0) * toLinear[(at >> 2) & 255]!),
  );
  return mapRaster(source, (...buffers) =>
    kernels().mixThroughTables(...buffers, copyIn(Int16Array, terms), copyIn(Uint8Array, fromLinear), WHITE),
  );
}

/** Turns HSV's hue, adds vibrance·s·(1 − s) to its saturation s, and adds `lift` to its value. */
export function adjustHsv(source: Raster<3>, { degrees = 0, vibrance = 0, lift = 0 }): Raster<3> {
  return mapRaster(source, (...buffers) => kernels().adjustHsv(...buffers, degrees / 60, vibrance, lift));
}

/** How many pixels are black, grey, of each of six faint hues, of each of six bright ones, and of neither. */
export function countColours({ width, height, data }: Raster<3>): number[] {
  return scoped(() => {
    const counts = allocate(Int32Array, 15).fill(0);
    kernels().countColours(data.byteOffset, width * height, counts.byteOffset);
    return [...counts];
  });
}

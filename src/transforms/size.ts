import type { Raster } from "../kernels/raster.ts";
import { resample } from "../kernels/resample.ts";

export interface Size {
  width: number;
  height: number;
}

/** The side of a square of the same area. A length that has no direction is given as a share of this size. */
export const sizeOf = ({ width, height }: Size) => Math.sqrt(width * height);

export function scaled({ width, height }: Size, across: number, down = across): Size {
  return { width: Math.max(1, Math.round(width * across)), height: Math.max(1, Math.round(height * down)) };
}

export function resized<Channels extends 1 | 3>(source: Raster<Channels>, { width, height }: Size): Raster<Channels> {
  return resample(source, width, height, "bicubic");
}

/** The size that has the image's aspect ratio and an area of `side`². */
export const shapeAt = (image: Size, side: number) => scaled(image, side / sizeOf(image));

/** Runs `work` on a copy of area `side`² and scales the result back, for the same look and cost at any resolution. */
export function atSize<Channels extends 1 | 3, Result extends 1 | 3>(
  image: Raster<Channels>,
  side: number,
  work: (copy: Raster<Channels>) => Raster<Result>,
): Raster<Result> {
  return resized(work(resized(image, shapeAt(image, side))), image);
}

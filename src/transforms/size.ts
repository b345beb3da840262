import type { Raster } from "../kernels/raster.ts";
import { resample } from "../kernels/resample.ts";

export interface Size {
  width: number;
  height: number;
}

/** The side of a square of the same area: what lengths are a share of when they have no direction. */
export const sizeOf = ({ width, height }: Size) => Math.sqrt(width * height);

export function scaled({ width, height }: Size, across: number, down = across): Size {
  return { width: Math.max(1, Math.round(width * across)), height: Math.max(1, Math.round(height * down)) };
}

export function resized<Channels extends 1 | 3>(source: Raster<Channels>, { width, height }: Size): Raster<Channels> {
  return resample(source, width, height, "bicubic");
}

/** The image's shape with the area of a square of that side. */
export const shapeAt = (image: Size, side: number) => scaled(image, side / sizeOf(image));

/** Does the work on a copy of a fixed area, so that it looks the same, and costs the same, at any resolution. */
export function atSize<Channels extends 1 | 3, Result extends 1 | 3>(
  image: Raster<Channels>,
  side: number,
  work: (copy: Raster<Channels>) => Raster<Result>,
): Raster<Result> {
  return resized(work(resized(image, shapeAt(image, side))), image);
}

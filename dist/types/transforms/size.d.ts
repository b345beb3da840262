import type { Raster } from "../kernels/raster.ts";
export interface Size {
    width: number;
    height: number;
}
/** The side of a square of the same area. A length that has no direction is given as a share of this size. */
export declare const sizeOf: ({ width, height }: Size) => number;
export declare function scaled({ width, height }: Size, across: number, down?: number): Size;
export declare function resized<Channels extends 1 | 3>(source: Raster<Channels>, { width, height }: Size): Raster<Channels>;
/** The size that has the image's aspect ratio and an area of `side`². */
export declare const shapeAt: (image: Size, side: number) => Size;
/** Runs `work` on a copy of area `side`² and scales the result back, for the same look and cost at any resolution. */
export declare function atSize<Channels extends 1 | 3, Result extends 1 | 3>(image: Raster<Channels>, side: number, work: (copy: Raster<Channels>) => Raster<Result>): Raster<Result>;

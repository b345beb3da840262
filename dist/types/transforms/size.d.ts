import type { Raster } from "../kernels/raster.ts";
export interface Size {
    width: number;
    height: number;
}
/** The side of a square of the same area: what lengths are a share of when they have no direction. */
export declare const sizeOf: ({ width, height }: Size) => number;
export declare function scaled({ width, height }: Size, across: number, down?: number): Size;
export declare function resized<Channels extends 1 | 3>(source: Raster<Channels>, { width, height }: Size): Raster<Channels>;
/** The image's shape with the area of a square of that side. */
export declare const shapeAt: (image: Size, side: number) => Size;
/** Does the work on a copy of a fixed area, so that it looks the same, and costs the same, at any resolution. */
export declare function atSize<Channels extends 1 | 3, Result extends 1 | 3>(image: Raster<Channels>, side: number, work: (copy: Raster<Channels>) => Raster<Result>): Raster<Result>;

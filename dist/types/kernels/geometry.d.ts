import { type Raster } from "./raster.ts";
export declare function crop(source: Raster<3>, left: number, top: number, width: number, height: number): Raster<3>;
/** Places `source` on a black canvas of the given size, which must contain all of it. */
export declare function pad(source: Raster<3>, left: number, top: number, width: number, height: number): Raster<3>;
export declare function mirror(source: Raster<3>, axis: "horizontal" | "vertical"): Raster<3>;
/** Rotates clockwise by a number of right angles. */
export declare function turn(source: Raster<3>, quarters: number): Raster<3>;
type Vector = readonly [x: number, y: number];
/**
 * An affine warp with bilinear sampling and a black background. The centres of source and target coincide. One pixel to
 * the right in the target is the vector `right` in the source, and one pixel down is `down`.
 */
export declare function warp(source: Raster<3>, right: Vector, down: Vector, width: number, height: number): Raster<3>;
/** Like `warp`, but keeps the size. `matrix` is 3×3, row-major, and maps target pixels to source pixels. */
export declare function warpPerspective(source: Raster<3>, matrix: readonly number[]): Raster<3>;
/** Reads each pixel at an offset. `move` converts the field's red and green values to x and y offsets in pixels. */
export declare function displace(source: Raster<3>, field: Raster<3>, move: (value: number) => number): Raster<3>;
export {};

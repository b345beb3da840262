import { type Raster } from "./raster.ts";
export declare function crop(source: Raster<3>, left: number, top: number, width: number, height: number): Raster<3>;
/** `source` on a black canvas, which must hold all of it. */
export declare function pad(source: Raster<3>, left: number, top: number, width: number, height: number): Raster<3>;
export declare function mirror(source: Raster<3>, axis: "horizontal" | "vertical"): Raster<3>;
/** Turns clockwise by whole right angles. */
export declare function turn(source: Raster<3>, quarters: number): Raster<3>;
type Vector = readonly [x: number, y: number];
/**
 * Bilinear, on black. The centres of source and target coincide; one step right in the target is `right` in the
 * source, and one step down is `down`.
 */
export declare function warp(source: Raster<3>, right: Vector, down: Vector, width: number, height: number): Raster<3>;
/** Bilinear, on black and on the same canvas. `matrix` is 3×3, by rows, from the target's pixels to the source's. */
export declare function warpPerspective({ width, height, data }: Raster<3>, matrix: readonly number[]): Raster<3>;
/** Takes each pixel from nearby. `move` turns the field's red and green into pixels across and down. */
export declare function displace({ width, height, data }: Raster<3>, field: Raster<3>, move: (value: number) => number): Raster<3>;
export {};

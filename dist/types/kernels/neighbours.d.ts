import { type Raster } from "./raster.ts";
/** A neighbour's offset in whole pixels, and its weight, between −8 and 8. */
export type Tap = readonly [x: number, y: number, weight: number];
/** The weighted sum of each pixel's neighbours, plus `bias`. */
export declare function sumTaps<Channels extends 1 | 3>(source: Raster<Channels>, taps: readonly Tap[], bias?: number): Raster<Channels>;
/** The weighted sum of images of one size, plus `bias`. Weights lie between −8 and 8. */
export declare function sumImages<Channels extends 1 | 3>(terms: readonly (readonly [Raster<Channels>, number])[], bias?: number): Raster<Channels>;
/** The sample-wise maximum of two images. */
export declare function lighten<Channels extends 1 | 3>(first: Raster<Channels>, second: Raster<Channels>): Raster<Channels>;
/** The median of each channel over a square window. `size` is odd and at most 15. */
export declare function median<Channels extends 1 | 3>(source: Raster<Channels>, size: number): Raster<Channels>;
/** Replaces each pixel by the one of its eight neighbours at distance `reach` that is lowest in `costs`. */
export declare function pickCheapest(source: Raster<3>, costs: Raster<3>, reach: number): Raster<3>;
/** The mean along a line of `length` pixels, at `degrees` clockwise from horizontal. */
export declare function lineBlur<Channels extends 1 | 3>(source: Raster<Channels>, length: number, degrees: number): Raster<Channels>;

import { type Raster } from "./raster.ts";
/** Rec. 601 luma, as Pillow's `convert("L")` gives it. */
export declare function luma({ width, height, data }: Raster<3>): Raster<1>;
export declare function greyToRgb({ width, height, data }: Raster<1>): Raster<3>;
/** Maps every sample through `curve`, clipped, and rounded half to even. */
export declare function applyCurve<Channels extends 1 | 3>(source: Raster<Channels>, curve: (value: number) => number): Raster<Channels>;
export declare const NOISE_QUANTILES = 4096;
/** Adds a random entry of `quantiles`, a list of NOISE_QUANTILES equally likely values, to every sample. */
export declare function addNoise<Channels extends 1 | 3>(source: Raster<Channels>, quantiles: Int16Array, seed: bigint): Raster<Channels>;
export declare const REDRAW_QUANTILES = 1024;
/** Replaces every sample at random. `quantiles` lists REDRAW_QUANTILES equally likely results for each 8-bit value. */
export declare function redraw(source: Raster<3>, quantiles: Uint8ClampedArray, seed: bigint): Raster<3>;
/** Turns each pixel, or each sample, black or white with the given chance. */
export declare function speckle(source: Raster<3>, chance: number, cell: "pixel" | "sample", seed: bigint): Raster<3>;

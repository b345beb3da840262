import { type Raster } from "./raster.ts";
/** Rec. 601 luma, as Pillow's `convert("L")` gives it. */
export declare function luma({ width, height, data }: Raster<3>): Raster<1>;
export declare function greyToRgb({ width, height, data }: Raster<1>): Raster<3>;
/** Maps every sample through `curve`, clipped, and rounded half to even. */
export declare function applyCurve<Channels extends 1 | 3>({ width, height, channels, data }: Raster<Channels>, curve: (value: number) => number): Raster<Channels>;
export declare const NOISE_QUANTILES = 4096;
/** Adds to every sample one of `quantiles`, which describe the noise by NOISE_QUANTILES equally likely values. */
export declare function addNoise<Channels extends 1 | 3>({ width, height, channels, data }: Raster<Channels>, quantiles: Int16Array, seed: bigint): Raster<Channels>;
export declare const REDRAW_QUANTILES = 1024;
/** Replaces every sample at random. `quantiles` holds REDRAW_QUANTILES equally likely results for each value in turn. */
export declare function redraw({ width, height, data }: Raster<3>, quantiles: Uint8ClampedArray, seed: bigint): Raster<3>;
/** Turns each pixel, or each sample, black or white with the given chance. */
export declare function speckle(source: Raster<3>, chance: number, cell: "pixel" | "sample", seed: bigint): Raster<3>;

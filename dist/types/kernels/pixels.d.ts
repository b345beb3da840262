import { type Raster } from "./raster.ts";
/** Rec. 601 luma, as Pillow's `convert("L")` gives it. */
export declare function luma({ width, height, data }: Raster<3>): Raster<1>;
export declare function greyToRgb({ width, height, data }: Raster<1>): Raster<3>;
/** Maps every sample through `curve`, clipped, and rounded half to even. */
export declare function applyCurve<Channels extends 1 | 3>({ width, height, channels, data }: Raster<Channels>, curve: (value: number) => number): Raster<Channels>;
export declare const NOISE_QUANTILES = 4096;
/** Adds to every sample one of `quantiles`, which describe the noise by NOISE_QUANTILES equally likely values. */
export declare function addNoise<Channels extends 1 | 3>({ width, height, channels, data }: Raster<Channels>, quantiles: Int16Array, seed: bigint): Raster<Channels>;

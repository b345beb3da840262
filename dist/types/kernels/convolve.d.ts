import { type Raster } from "./raster.ts";
import type { Taps } from "./taps.ts";
export declare function convolveRows<Channels extends 1 | 3>(source: Raster<Channels>, taps: Taps): Raster<Channels>;
export declare function convolveColumns<Channels extends 1 | 3>(source: Raster<Channels>, taps: Taps): Raster<Channels>;

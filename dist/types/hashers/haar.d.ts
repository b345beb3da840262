import type { Raster } from "../kernels/raster.ts";
/** What imagehash thresholds: the `size`×`size` low band of a square image whose mean was removed by a full round trip. */
export declare function haarLowBand({ width: side, data }: Raster<1>, size: number): Float64Array;

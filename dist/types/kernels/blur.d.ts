import type { Raster } from "./raster.ts";
/** Cut off at three sigmas and mirrored at the edges, as OpenCV's is. */
export declare function gaussianBlur<Channels extends 1 | 3>(source: Raster<Channels>, sigma: number): Raster<Channels>;

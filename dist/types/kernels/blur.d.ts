import type { Raster } from "./raster.ts";
/** The kernel is cut off at three sigmas, and the image is mirrored at its edges, as in OpenCV. */
export declare function gaussianBlur<Channels extends 1 | 3>(source: Raster<Channels>, sigma: number): Raster<Channels>;

import { type Filter } from "./filters.ts";
import type { Box, Raster } from "./raster.ts";
type PillowRelease = 12 | 13;
/** `kept` is a rectangle of the resized image. Only that part is computed, with the same result as cropping. */
export declare function resample<Channels extends 1 | 3>(source: Raster<Channels>, width: number, height: number, filter: Filter, pillow?: PillowRelease, kept?: Box): Raster<Channels>;
export {};

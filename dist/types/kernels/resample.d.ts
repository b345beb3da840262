import { type Filter } from "./filters.ts";
import type { Raster } from "./raster.ts";
export type { Filter };
export type PillowRelease = 12 | 13;
/** A rectangle within the resized image. */
export interface Window {
    left: number;
    top: number;
    width: number;
    height: number;
}
/** With `kept`, the same as cropping afterwards, without computing what is cut off. */
export declare function resample<Channels extends 1 | 3>(source: Raster<Channels>, width: number, height: number, filter: Filter, pillow?: PillowRelease, kept?: Window): Raster<Channels>;

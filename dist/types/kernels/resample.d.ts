import type { Raster } from "./raster.ts";
declare const shapes: {
    bicubic: {
        support: number;
        weight(signed: number): number;
    };
    lanczos: {
        support: number;
        weight(x: number): number;
    };
};
export type Filter = keyof typeof shapes;
export type PillowRelease = 12 | 13;
export declare function resample<Channels extends 1 | 3>(source: Raster<Channels>, width: number, height: number, filter: Filter, pillow?: PillowRelease): Raster<Channels>;
export {};

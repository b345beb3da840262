import { type Raster } from "./raster.ts";
export declare function jpegRoundTrip(source: Raster<3>, quality: number): Raster<3>;

import { type Raster } from "./raster.ts";
export declare function throughJpeg({ width, height, data }: Raster<3>, quality: number): Raster<3>;

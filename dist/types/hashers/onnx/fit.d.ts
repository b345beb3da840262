import { type Raster } from "../../kernels/raster.ts";
import { type InputOptions } from "./input-options.ts";
export type Size = [width: number, height: number];
export declare function sizeOf(sides: number | number[]): Size;
export declare function fitImage(image: Raster, [width, height]: Size, options: InputOptions): Raster;

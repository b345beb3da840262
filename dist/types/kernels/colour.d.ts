import { type Raster } from "./raster.ts";
/** For red, green and blue: the weights of red, green and blue, each between −8 and 8, and perhaps a constant. */
export type ColourMatrix = readonly (readonly number[])[];
export declare function mixChannels(source: Raster<3>, matrix: ColourMatrix): Raster<3>;
/** As `mixChannels`, between the sRGB curve (IEC 61966-2-1) and its inverse. A row's weights sum to less than 2 in size. */
export declare function mixLinearLight(source: Raster<3>, matrix: ColourMatrix): Raster<3>;
/** Turns HSV's hue, adds vibrance·s·(1 − s) to its saturation s, and adds `lift` to its value. */
export declare function adjustHsv(source: Raster<3>, { degrees, vibrance, lift }: {
    degrees?: number | undefined;
    lift?: number | undefined;
    vibrance?: number | undefined;
}): Raster<3>;
/** How many pixels are black, grey, of each of six faint hues, of each of six bright ones, and of neither. */
export declare function countColours({ width, height, data }: Raster<3>): number[];

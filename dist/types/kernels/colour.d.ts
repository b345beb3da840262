import { type Raster } from "./raster.ts";
/** One row for each output channel: the weights (−8 to 8) of red, green and blue, and an optional constant. */
export type ColourMatrix = readonly (readonly number[])[];
export declare function mixChannels(source: Raster<3>, matrix: ColourMatrix): Raster<3>;
/** Like `mixChannels`, but in linear light. The absolute weights of each row must sum to less than 2. */
export declare function mixLinearLight(source: Raster<3>, matrix: ColourMatrix): Raster<3>;
/** Rotates the HSV hue, adds vibrance·s·(1 − s) to the saturation s, and adds `lift` to the value. */
export declare function adjustHsv(source: Raster<3>, { degrees, vibrance, lift }: {
    degrees?: number | undefined;
    lift?: number | undefined;
    vibrance?: number | undefined;
}): Raster<3>;
/** Counts the pixels in 15 bins: black, grey, six faint hues, six bright hues, and neither faint nor bright. */
export declare function countColours({ width, height, data }: Raster<3>): number[];

import * as Type from "typebox/type";
import type { Colour } from "../kernels/canvas.ts";
import type { Box } from "../kernels/raster.ts";
import type { Size } from "./size.ts";
/** Colour names, with the values that CSS gives them. */
declare const NAMED: {
    black: string;
    white: string;
    gray: string;
    grey: string;
    red: string;
    green: string;
    blue: string;
    yellow: string;
};
export declare const BLACK: Colour;
export declare const WHITE: Colour;
export declare function colour(description: string, fallback?: keyof typeof NAMED): Type.TString;
export declare function rgbOf(text: string): Colour;
export declare const factor: (example: number, maximum?: number) => Type.TNumber;
export declare const file: (description: string) => Type.TString;
export declare const opacity: (fallback?: number) => Type.TNumber;
/** The `x` and `y` parameters, which `place` takes: a position as a share of the free space on each axis. */
export declare const position: (x?: number, y?: number) => {
    x: Type.TNumber;
    y: Type.TNumber;
};
export declare function place(inner: Size, outer: Size, { x, y }?: {
    x: number;
    y: number;
}): Box;
export {};

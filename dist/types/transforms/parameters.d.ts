import * as Type from "typebox/type";
import type { Box, Colour } from "../kernels/canvas.ts";
import type { Size } from "./size.ts";
/** CSS's values. */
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
/** Where something lies within the room that it has. */
export declare const position: (x?: number, y?: number) => {
    x: Type.TNumber;
    y: Type.TNumber;
};
export declare function place(inner: Size, outer: Size, { x, y }?: {
    x: number;
    y: number;
}): Box;
export {};

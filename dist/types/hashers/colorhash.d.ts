import * as Type from "typebox/type";
export declare const colorhash: import("./define.ts").Hasher<"colorhash", {
    binbits: Type.TInteger;
}>;
/** By Pillow's grey and HSV, whose float32 steps decide the colours at a bin's edge. */
export declare function binOf(red: number, green: number, blue: number): number;

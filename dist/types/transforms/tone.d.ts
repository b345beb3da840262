import * as Type from "typebox/type";
export declare const brightness: import("./define.ts").Transform<"brightness", {
    factor: Type.TNumber;
}>;
export declare const contrast: import("./define.ts").Transform<"contrast", {
    factor: Type.TNumber;
}>;
export declare const gamma: import("./define.ts").Transform<"gamma", {
    gamma: Type.TNumber;
}>;
export declare const invert: import("./define.ts").Transform<"invert", {}>;
/** Returns a function that rounds a sample to the nearest of `levels` evenly spaced values. */
export declare const toLevels: (levels: number) => (value: number) => number;
export declare const posterize: import("./define.ts").Transform<"posterize", {
    levels: Type.TInteger;
}>;
export declare const solarize: import("./define.ts").Transform<"solarize", {
    threshold: Type.TNumber;
}>;

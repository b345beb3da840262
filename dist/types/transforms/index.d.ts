import type { Transform } from "./define.ts";
declare const all: (Transform<"blur", {
    sigma: import("typebox/type").TNumber;
}> | Transform<"brightness", {
    factor: import("typebox/type").TNumber;
}> | Transform<"contrast", {
    factor: import("typebox/type").TNumber;
}> | Transform<"crop", {
    amount: import("typebox/type").TNumber;
}> | Transform<"flip", {
    axis: import("typebox/type").TEnum<["horizontal", "vertical"]>;
}> | Transform<"gamma", {
    gamma: import("typebox/type").TNumber;
}> | Transform<"gaussian-noise", {
    sigma: import("typebox/type").TNumber;
}> | Transform<"grayscale", {}> | Transform<"jpeg", {
    quality: import("typebox/type").TInteger;
}> | Transform<"pad", {
    amount: import("typebox/type").TNumber;
}> | Transform<"resize", {
    scale: import("typebox/type").TNumber;
}> | Transform<"rotate", {
    degrees: import("typebox/type").TNumber;
    expand: import("typebox/type").TBoolean;
}>)[];
export type AnyTransform = (typeof all)[number];
export declare const transforms: ReadonlyMap<string, Transform>;
export {};

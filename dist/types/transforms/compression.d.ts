import * as Type from "typebox/type";
export declare const jpeg: import("./define.ts").Transform<"jpeg", {
    quality: Type.TInteger;
}>;
export declare const webp: import("./define.ts").Transform<"webp", {
    quality: Type.TInteger;
}>;
export declare const avif: import("./define.ts").Transform<"avif", {
    quality: Type.TInteger;
}>;

import * as Type from "typebox/type";
export declare const jpeg: import("./define.ts").Transform<"jpeg", {
    quality: Type.TInteger;
}>;

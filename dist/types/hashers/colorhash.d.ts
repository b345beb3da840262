import * as Type from "typebox/type";
export declare const colorhash: import("./define.ts").Hasher<"colorhash", {
    binbits: Type.TInteger;
}>;

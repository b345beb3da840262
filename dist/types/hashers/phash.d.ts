import * as Type from "typebox/type";
export declare const phash: import("./define.ts").Hasher<"phash", {
    size: Type.TInteger;
    "highfreq-factor": Type.TInteger;
    pillow: Type.TEnum<[12, 13]>;
}>;

import * as Type from "typebox/type";
export declare const blockhash: import("./define.ts").Hasher<"blockhash", {
    size: Type.TInteger;
    method: Type.TEnum<["precise", "quick"]>;
}>;

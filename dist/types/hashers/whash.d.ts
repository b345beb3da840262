export declare const whash: import("./define.ts").Hasher<"whash", {
    size: import("typebox/type").TInteger;
    pillow: import("typebox/type").TEnum<[12, 13]>;
}>;

export declare const ahash: import("./define.ts").Hasher<"ahash", {
    size: import("typebox/type").TInteger;
    pillow: import("typebox/type").TEnum<[12, 13]>;
}>;

export declare const ahash: import("./define.ts").Hasher<"ahash", {
    pillow: import("typebox/type").TEnum<[12, 13]>;
}>;

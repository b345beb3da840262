export declare const dhash: import("./define.ts").Hasher<"dhash", {
    size: import("typebox/type").TInteger;
    pillow: import("typebox/type").TEnum<[12, 13]>;
}>;

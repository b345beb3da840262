export declare const dhash: import("./define.ts").Hasher<"dhash", {
    pillow: import("typebox/type").TEnum<[12, 13]>;
}>;

export declare const phash: import("./define.ts").Hasher<"phash", {
    pillow: import("typebox/type").TEnum<[12, 13]>;
}>;

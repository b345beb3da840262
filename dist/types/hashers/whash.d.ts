export declare const whash: import("./define.ts").Hasher<"whash", {
    pillow: import("typebox/type").TEnum<[12, 13]>;
}>;

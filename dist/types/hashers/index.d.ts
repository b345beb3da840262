import type { Hasher } from "./define.ts";
declare const all: (Hasher<"ahash", {
    pillow: import("typebox/type").TEnum<[12, 13]>;
}> | Hasher<"dhash", {
    pillow: import("typebox/type").TEnum<[12, 13]>;
}> | Hasher<"onnx", {
    model: import("typebox/type").TString;
    input: import("typebox/type").TObject<{
        size: import("typebox/type").TInteger;
        mean: import("typebox/type").TUnsafe<number | number[]>;
        std: import("typebox/type").TUnsafe<number | number[]>;
        pillow: import("typebox/type").TEnum<[12, 13]>;
    }>;
    output: import("typebox/type").TOptional<import("typebox/type").TString>;
    center: import("typebox/type").TBoolean;
    projection: import("typebox/type").TOptional<import("typebox/type").TObject<{
        bits: import("typebox/type").TOptional<import("typebox/type").TInteger>;
        seed: import("typebox/type").TOptional<import("typebox/type").TInteger>;
        file: import("typebox/type").TOptional<import("typebox/type").TString>;
    }>>;
}> | Hasher<"pdq", {}> | Hasher<"phash", {
    pillow: import("typebox/type").TEnum<[12, 13]>;
}> | Hasher<"whash", {
    pillow: import("typebox/type").TEnum<[12, 13]>;
}>)[];
export type AnyHasher = (typeof all)[number];
export declare const hashers: ReadonlyMap<string, Hasher>;
export {};

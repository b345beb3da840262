import type { Hasher } from "./define.ts";
declare const all: (Hasher<"ahash", {
    size: import("typebox/type").TInteger;
    pillow: import("typebox/type").TEnum<[12, 13]>;
}> | Hasher<"all", {
    of: import("typebox/type").TArray<import("typebox/type").TString>;
}> | Hasher<"any", {
    of: import("typebox/type").TArray<import("typebox/type").TString>;
}> | Hasher<"blockhash", {
    size: import("typebox/type").TInteger;
    method: import("typebox/type").TEnum<["precise", "quick"]>;
}> | Hasher<"colorhash", {
    binbits: import("typebox/type").TInteger;
}> | Hasher<"command", {
    "depends-on": import("typebox/type").TOptional<import("typebox/type").TUnsafe<string | string[]>>;
    bits: import("typebox/type").TOptional<import("typebox/type").TInteger>;
    encoding: import("typebox/type").TOptional<import("typebox/type").TEnum<["hex", "binary", "decimal", "base64"]>>;
    compare: import("typebox/type").TOptional<import("typebox/type").TString>;
    timeout: import("typebox/type").TNumber;
    command: import("typebox/type").TArray<import("typebox/type").TUnsafe<string | number>>;
}> | Hasher<"dhash", {
    size: import("typebox/type").TInteger;
    pillow: import("typebox/type").TEnum<[12, 13]>;
}> | Hasher<"module", {
    "depends-on": import("typebox/type").TOptional<import("typebox/type").TUnsafe<string | string[]>>;
    bits: import("typebox/type").TOptional<import("typebox/type").TInteger>;
    encoding: import("typebox/type").TOptional<import("typebox/type").TEnum<["hex", "binary", "decimal", "base64"]>>;
    compare: import("typebox/type").TOptional<import("typebox/type").TString>;
    timeout: import("typebox/type").TNumber;
    path: import("typebox/type").TString;
    export: import("typebox/type").TString;
    input: import("typebox/type").TEnum<["pixels", "file"]>;
    options: import("typebox/type").TOptional<import("typebox/type").TUnknown>;
}> | Hasher<"neuralhash", {
    model: import("typebox/type").TUnsafe<import("./onnx/source.ts").ModelSource>;
    seed: import("typebox/type").TString;
    conventions: import("typebox/type").TEnum<["reference", "study"]>;
    output: import("typebox/type").TOptional<import("typebox/type").TString>;
    device: import("typebox/type").TEnum<["cpu", "cuda", "tensorrt", "coreml", "dml", "webgpu"]>;
    pillow: import("typebox/type").TEnum<[12, 13]>;
}> | Hasher<"onnx", {
    pooling: import("typebox/type").TOptional<import("typebox/type").TEnum<["cls", "mean", "flatten"]>>;
    features: import("typebox/type").TOptional<import("typebox/type").TEnum<["first", "last"]>>;
    model: import("typebox/type").TUnsafe<import("./onnx/source.ts").ModelSource>;
    preprocessor: import("typebox/type").TOptional<import("typebox/type").TUnsafe<string | boolean>>;
    input: import("typebox/type").TObject<{
        size: import("typebox/type").TOptional<import("typebox/type").TUnsafe<number | number[]>>;
        fit: import("typebox/type").TOptional<import("typebox/type").TEnum<["stretch", "crop", "pad", "short-side"]>>;
        resize: import("typebox/type").TOptional<import("typebox/type").TUnsafe<number | number[]>>;
        "crop-offset": import("typebox/type").TOptional<import("typebox/type").TEnum<["even", "down"]>>;
        background: import("typebox/type").TOptional<import("typebox/type").TUnsafe<number | number[]>>;
        filter: import("typebox/type").TOptional<import("typebox/type").TEnum<["nearest", "box", "bilinear", "hamming", "bicubic", "lanczos"]>>;
        channels: import("typebox/type").TOptional<import("typebox/type").TEnum<["rgb", "bgr", "grey"]>>;
        layout: import("typebox/type").TOptional<import("typebox/type").TEnum<["nchw", "nhwc"]>>;
        range: import("typebox/type").TOptional<import("typebox/type").TEnum<[1, 255]>>;
        mean: import("typebox/type").TOptional<import("typebox/type").TUnsafe<number | number[]>>;
        std: import("typebox/type").TOptional<import("typebox/type").TUnsafe<number | number[]>>;
        pillow: import("typebox/type").TEnum<[12, 13]>;
    }>;
    output: import("typebox/type").TOptional<import("typebox/type").TString>;
    center: import("typebox/type").TBoolean;
    projection: import("typebox/type").TOptional<import("typebox/type").TObject<{
        bits: import("typebox/type").TOptional<import("typebox/type").TInteger>;
        seed: import("typebox/type").TOptional<import("typebox/type").TInteger>;
        file: import("typebox/type").TOptional<import("typebox/type").TString>;
        sign: import("typebox/type").TOptional<import("typebox/type").TUnsafe<true>>;
    }>>;
    device: import("typebox/type").TEnum<["cpu", "cuda", "tensorrt", "coreml", "dml", "webgpu"]>;
}> | Hasher<"pdq", {
    squash: import("typebox/type").TBoolean;
    dihedral: import("typebox/type").TBoolean;
    "min-quality": import("typebox/type").TOptional<import("typebox/type").TInteger>;
}> | Hasher<"phash", {
    size: import("typebox/type").TInteger;
    "highfreq-factor": import("typebox/type").TInteger;
    pillow: import("typebox/type").TEnum<[12, 13]>;
}> | Hasher<"whash", {
    size: import("typebox/type").TInteger;
    pillow: import("typebox/type").TEnum<[12, 13]>;
}>)[];
export type AnyHasher = (typeof all)[number];
export declare const hashers: ReadonlyMap<string, Hasher>;
export {};

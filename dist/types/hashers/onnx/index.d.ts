import * as Type from "typebox/type";
import { ModelSource } from "./source.ts";
export declare const onnx: import("../define.ts").Hasher<"onnx", {
    pooling: Type.TOptional<Type.TEnum<["cls", "mean", "flatten"]>>;
    features: Type.TOptional<Type.TEnum<["first", "last"]>>;
    model: Type.TUnsafe<ModelSource>;
    preprocessor: Type.TOptional<Type.TUnsafe<string | boolean>>;
    input: Type.TObject<{
        size: Type.TOptional<Type.TUnsafe<number | number[]>>;
        fit: Type.TOptional<Type.TEnum<["stretch", "crop", "pad", "short-side"]>>;
        resize: Type.TOptional<Type.TUnsafe<number | number[]>>;
        "crop-offset": Type.TOptional<Type.TEnum<["even", "down"]>>;
        background: Type.TOptional<Type.TUnsafe<number | number[]>>;
        filter: Type.TOptional<Type.TEnum<["nearest", "box", "bilinear", "hamming", "bicubic", "lanczos"]>>;
        channels: Type.TOptional<Type.TEnum<["rgb", "bgr", "grey"]>>;
        layout: Type.TOptional<Type.TEnum<["nchw", "nhwc"]>>;
        range: Type.TOptional<Type.TEnum<[1, 255]>>;
        mean: Type.TOptional<Type.TUnsafe<number | number[]>>;
        std: Type.TOptional<Type.TUnsafe<number | number[]>>;
        pillow: Type.TEnum<[12, 13]>;
    }>;
    output: Type.TOptional<Type.TString>;
    center: Type.TBoolean;
    projection: Type.TOptional<Type.TObject<{
        bits: Type.TOptional<Type.TInteger>;
        seed: Type.TOptional<Type.TInteger>;
        file: Type.TOptional<Type.TString>;
        sign: Type.TOptional<Type.TUnsafe<true>>;
    }>>;
    device: Type.TEnum<["cpu", "cuda", "tensorrt", "coreml", "dml", "webgpu"]>;
}>;

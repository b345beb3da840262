import * as Type from "typebox/type";
export declare const neuralhash: import("./define.ts").Hasher<"neuralhash", {
    model: Type.TUnsafe<import("./onnx/source.ts").ModelSource>;
    seed: Type.TString;
    conventions: Type.TEnum<["reference", "study"]>;
    output: Type.TOptional<Type.TString>;
    device: Type.TEnum<["cpu", "cuda", "tensorrt", "coreml", "dml", "webgpu"]>;
    pillow: Type.TEnum<[12, 13]>;
}>;

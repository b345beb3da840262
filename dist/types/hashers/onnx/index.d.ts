import * as Type from "typebox/type";
export declare const onnx: import("../define.ts").Hasher<"onnx", {
    model: Type.TString;
    input: Type.TObject<{
        size: Type.TInteger;
        mean: Type.TUnsafe<number | number[]>;
        std: Type.TUnsafe<number | number[]>;
        pillow: Type.TEnum<[12, 13]>;
    }>;
    output: Type.TOptional<Type.TString>;
    center: Type.TBoolean;
    projection: Type.TOptional<Type.TObject<{
        bits: Type.TOptional<Type.TInteger>;
        seed: Type.TOptional<Type.TInteger>;
        file: Type.TOptional<Type.TString>;
    }>>;
}>;

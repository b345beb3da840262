import * as Type from "typebox/type";
/** What a module hasher gets with `input: pixels`: its own copy of 8-bit RGB rows, with no padding. */
export interface Pixels {
    width: number;
    height: number;
    channels: 3;
    data: Uint8Array;
}
export declare const moduleHasher: import("../define.ts").Hasher<"module", {
    "depends-on": Type.TOptional<Type.TUnsafe<string | string[]>>;
    bits: Type.TOptional<Type.TInteger>;
    encoding: Type.TOptional<Type.TEnum<["hex", "binary", "decimal", "base64"]>>;
    compare: Type.TOptional<Type.TString>;
    timeout: Type.TNumber;
    path: Type.TString;
    export: Type.TString;
    input: Type.TEnum<["pixels", "file"]>;
    options: Type.TOptional<Type.TUnknown>;
}>;

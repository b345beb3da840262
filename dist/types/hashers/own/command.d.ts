import * as Type from "typebox/type";
export declare const command: import("../define.ts").Hasher<"command", {
    "depends-on": Type.TOptional<Type.TUnsafe<string | string[]>>;
    bits: Type.TOptional<Type.TInteger>;
    encoding: Type.TOptional<Type.TEnum<["hex", "binary", "decimal", "base64"]>>;
    compare: Type.TOptional<Type.TString>;
    timeout: Type.TNumber;
    command: Type.TArray<Type.TUnsafe<string | number>>;
}>;

import * as Type from "typebox/type";
export declare const any: import("./define.ts").Hasher<"any", {
    of: Type.TArray<Type.TString>;
}>;
export declare const all: import("./define.ts").Hasher<"all", {
    of: Type.TArray<Type.TString>;
}>;

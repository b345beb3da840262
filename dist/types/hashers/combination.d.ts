import * as Type from "typebox/type";
export declare const anyOf: import("./define.ts").Hasher<"any", {
    of: Type.TArray<Type.TString>;
}>;
export declare const allOf: import("./define.ts").Hasher<"all", {
    of: Type.TArray<Type.TString>;
}>;

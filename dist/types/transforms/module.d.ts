import * as Type from "typebox/type";
export declare const userModule: import("./define.ts").Transform<"module", {
    path: Type.TString;
    strength: Type.TOptional<Type.TNumber>;
    options: Type.TOptional<Type.TUnsafe<Record<string, unknown>>>;
    "depends-on": Type.TOptional<Type.TArray<Type.TString>>;
    timeout: Type.TNumber;
}>;

import * as Type from "typebox/type";
export declare const pdq: import("./define.ts").Hasher<"pdq", {
    squash: Type.TBoolean;
    dihedral: Type.TBoolean;
    "min-quality": Type.TOptional<Type.TInteger>;
}>;

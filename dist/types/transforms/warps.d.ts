import * as Type from "typebox/type";
export declare const affine: import("./define.ts").Transform<"affine", {
    matrix: Type.TArray<Type.TNumber>;
    expand: Type.TBoolean;
}>;
export declare const shear: import("./define.ts").Transform<"shear", {
    degrees: Type.TNumber;
    axis: Type.TEnum<["horizontal", "vertical"]>;
    expand: Type.TBoolean;
}>;
export declare const perspective: import("./define.ts").Transform<"perspective", {
    amount: Type.TNumber;
    side: Type.TEnum<["top", "bottom", "left", "right", "random"]>;
}>;

import * as Type from "typebox/type";
export declare const resize: import("./define.ts").Transform<"resize", {
    scale: Type.TNumber;
}>;
export declare const rotate: import("./define.ts").Transform<"rotate", {
    degrees: Type.TNumber;
    expand: Type.TBoolean;
}>;
export declare const crop: import("./define.ts").Transform<"crop", {
    amount: Type.TNumber;
}>;
export declare const pad: import("./define.ts").Transform<"pad", {
    amount: Type.TNumber;
}>;
export declare const flip: import("./define.ts").Transform<"flip", {
    axis: Type.TEnum<["horizontal", "vertical"]>;
}>;

import * as Type from "typebox/type";
export declare const crop: import("./define.ts").Transform<"crop", {
    x: Type.TNumber;
    y: Type.TNumber;
    amount: Type.TNumber;
}>;
export declare const pad: import("./define.ts").Transform<"pad", {
    amount: Type.TNumber;
}>;
export declare const cropToRatio: import("./define.ts").Transform<"crop-to-ratio", {
    x: Type.TNumber;
    y: Type.TNumber;
    ratio: Type.TNumber;
}>;
export declare const padToSquare: import("./define.ts").Transform<"pad-to-square", {
    color: Type.TString;
}>;
export declare const trim: import("./define.ts").Transform<"trim", {
    tolerance: Type.TNumber;
}>;

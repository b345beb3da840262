import * as Type from "typebox/type";
export declare const fadedFrame: import("./define.ts").Transform<"faded-frame", {
    width: Type.TNumber;
    color: Type.TString;
}>;
export declare const vignette: import("./define.ts").Transform<"vignette", {
    amount: Type.TNumber;
}>;
export declare const tornFrame: import("./define.ts").Transform<"torn-frame", {
    width: Type.TNumber;
    color: Type.TString;
}>;

import * as Type from "typebox/type";
export declare const textParams: (fallback: string) => {
    text: Type.TString;
    size: Type.TNumber;
};
export declare const text: import("./define.ts").Transform<"text", {
    x: Type.TNumber;
    y: Type.TNumber;
    text: Type.TString;
    size: Type.TNumber;
    color: Type.TString;
    opacity: Type.TNumber;
}>;
export declare const overlay: import("./define.ts").Transform<"overlay", {
    x: Type.TNumber;
    y: Type.TNumber;
    file: Type.TString;
    size: Type.TNumber;
    opacity: Type.TNumber;
}>;
export declare const stripes: import("./define.ts").Transform<"stripes", {
    amount: Type.TNumber;
    count: Type.TInteger;
    degrees: Type.TNumber;
    color: Type.TString;
    opacity: Type.TNumber;
}>;
export declare const box: import("./define.ts").Transform<"box", {
    x: Type.TNumber;
    y: Type.TNumber;
    area: Type.TNumber;
    color: Type.TString;
    opacity: Type.TNumber;
}>;

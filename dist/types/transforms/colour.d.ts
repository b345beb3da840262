import * as Type from "typebox/type";
export declare const brightness: import("./define.ts").Transform<"brightness", {
    factor: Type.TNumber;
}>;
export declare const contrast: import("./define.ts").Transform<"contrast", {
    factor: Type.TNumber;
}>;
export declare const gamma: import("./define.ts").Transform<"gamma", {
    gamma: Type.TNumber;
}>;
export declare const grayscale: import("./define.ts").Transform<"grayscale", {}>;

import * as Type from "typebox/type";
export declare const gaussianNoise: import("./define.ts").Transform<"gaussian-noise", {
    sigma: Type.TNumber;
}>;
export declare const uniformNoise: import("./define.ts").Transform<"uniform-noise", {
    amount: Type.TNumber;
}>;
export declare const saltAndPepper: import("./define.ts").Transform<"salt-and-pepper", {
    amount: Type.TNumber;
}>;
export declare const jitter: import("./define.ts").Transform<"jitter", {
    amount: Type.TNumber;
}>;

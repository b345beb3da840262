import * as Type from "typebox/type";
export declare const resize: import("./define.ts").Transform<"resize", {
    scale: Type.TNumber;
}>;
export declare const fit: import("./define.ts").Transform<"fit", {
    size: Type.TInteger;
}>;
export declare const aspect: import("./define.ts").Transform<"aspect", {
    factor: Type.TNumber;
}>;
export declare const rotate: import("./define.ts").Transform<"rotate", {
    degrees: Type.TNumber;
    expand: Type.TBoolean;
}>;
export declare const flip: import("./define.ts").Transform<"flip", {
    axis: Type.TEnum<["horizontal", "vertical"]>;
}>;
export declare const translate: import("./define.ts").Transform<"translate", {
    x: Type.TNumber;
    y: Type.TNumber;
}>;
export declare const tileShuffle: import("./define.ts").Transform<"tile-shuffle", {
    tiles: Type.TInteger;
    amount: Type.TNumber;
}>;

import * as Type from "typebox/type";
declare const KINDS: {
    "gaussian-noise": import("./kind.ts").Kind;
    "shot-noise": import("./kind.ts").Kind;
    "impulse-noise": import("./kind.ts").Kind;
    "defocus-blur": import("./kind.ts").Kind;
    "glass-blur": import("./kind.ts").Kind;
    "motion-blur": import("./kind.ts").Kind;
    "zoom-blur": import("./kind.ts").Kind;
    snow: import("./kind.ts").Kind;
    frost: import("./kind.ts").Kind;
    fog: import("./kind.ts").Kind;
    brightness: import("./kind.ts").Kind;
    contrast: import("./kind.ts").Kind;
    elastic: import("./kind.ts").Kind;
    pixelate: import("./kind.ts").Kind;
    jpeg: import("./kind.ts").Kind;
};
export declare const CORRUPTIONS: (keyof typeof KINDS)[];
export declare const corruption: import("../define.ts").Transform<"corruption", {
    kind: Type.TUnsafe<"brightness" | "contrast" | "defocus-blur" | "elastic" | "fog" | "frost" | "gaussian-noise" | "glass-blur" | "impulse-noise" | "jpeg" | "motion-blur" | "pixelate" | "shot-noise" | "snow" | "zoom-blur">;
    severity: Type.TInteger;
}>;
export {};

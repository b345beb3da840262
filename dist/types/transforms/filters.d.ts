import * as Type from "typebox/type";
import type { Image } from "../media/image.ts";
export declare const blur: import("./define.ts").Transform<"blur", {
    sigma: Type.TNumber;
}>;
export declare const motionBlur: import("./define.ts").Transform<"motion-blur", {
    length: Type.TNumber;
    degrees: Type.TNumber;
}>;
export declare const sharpen: import("./define.ts").Transform<"sharpen", {
    amount: Type.TNumber;
    sigma: Type.TNumber;
}>;
export declare const median: import("./define.ts").Transform<"median", {
    radius: Type.TInteger;
}>;
/** Pixelates with square blocks of `side` pixels. */
export declare function pixelateBy(image: Image, side: number): Image;
export declare const pixelate: import("./define.ts").Transform<"pixelate", {
    size: Type.TNumber;
}>;

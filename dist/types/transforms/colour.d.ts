import * as Type from "typebox/type";
import type { Image } from "../media/image.ts";
export declare const saturate: (image: Image, by: number) => import("../kernels/raster.ts").Raster<3>;
export declare const grayscale: import("./define.ts").Transform<"grayscale", {}>;
export declare const saturation: import("./define.ts").Transform<"saturation", {
    factor: Type.TNumber;
}>;
export declare const colorBoost: import("./define.ts").Transform<"color-boost", {
    amount: Type.TNumber;
}>;
export declare const hue: import("./define.ts").Transform<"hue", {
    degrees: Type.TNumber;
}>;
export declare const sepia: import("./define.ts").Transform<"sepia", {
    amount: Type.TNumber;
}>;
export declare const channelSwap: import("./define.ts").Transform<"channel-swap", {
    order: Type.TEnum<["rgb", "rbg", "grb", "gbr", "brg", "bgr"]>;
}>;
export declare const opacity: import("./define.ts").Transform<"opacity", {
    level: Type.TNumber;
    color: Type.TString;
}>;
export declare const protanopia: import("./define.ts").Transform<"protanopia", {
    amount: Type.TNumber;
}>;
export declare const deuteranopia: import("./define.ts").Transform<"deuteranopia", {
    amount: Type.TNumber;
}>;
export declare const tritanopia: import("./define.ts").Transform<"tritanopia", {
    amount: Type.TNumber;
}>;

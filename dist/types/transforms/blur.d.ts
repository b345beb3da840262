import * as Type from "typebox/type";
export declare const blur: import("./define.ts").Transform<"blur", {
    sigma: Type.TNumber;
}>;

import * as Type from "typebox/type";
export declare const stippling: import("./define.ts").Transform<"stippling", {
    spacing: Type.TNumber;
}>;

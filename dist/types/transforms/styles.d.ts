import * as Type from "typebox/type";
export declare const charcoal: import("./define.ts").Transform<"charcoal", {}>;
export declare const comics: import("./define.ts").Transform<"comics", {}>;
export declare const edgeStylization: import("./define.ts").Transform<"edge-stylization", {}>;
export declare const oilPainting: import("./define.ts").Transform<"oil-painting", {
    brush: Type.TNumber;
}>;
export declare const emboss: import("./define.ts").Transform<"emboss", {
    depth: Type.TNumber;
}>;

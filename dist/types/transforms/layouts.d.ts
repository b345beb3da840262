import * as Type from "typebox/type";
export declare const meme: import("./define.ts").Transform<"meme", {
    text: Type.TString;
    size: Type.TNumber;
    style: Type.TEnum<["band", "outlined"]>;
}>;
export declare const screenshot: import("./define.ts").Transform<"screenshot", {
    device: Type.TEnum<["phone", "desktop"]>;
    theme: Type.TEnum<["light", "dark"]>;
}>;
export declare const background: import("./define.ts").Transform<"background", {
    x: Type.TNumber;
    y: Type.TNumber;
    scale: Type.TNumber;
    file: Type.TOptional<Type.TString>;
    color: Type.TOptional<Type.TString>;
}>;
export declare const collage: import("./define.ts").Transform<"collage", {
    columns: Type.TInteger;
    rows: Type.TInteger;
    files: Type.TOptional<Type.TArray<Type.TString>>;
}>;

import * as Type from "typebox/type";
export declare const store: import("./define.ts").Transform<"store", {
    as: Type.TEnum<("16-bit" | "16-bit-grey" | "cmyk" | "display-p3" | "exif-1" | "exif-2" | "exif-3" | "exif-4" | "exif-5" | "exif-6" | "exif-7" | "exif-8" | "hidden-colour" | "palette")[]>;
}>;

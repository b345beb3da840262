import type { Sharp } from "sharp";
import type { Image } from "./image.ts";
export declare function toSharp({ width, height, data }: Image): Sharp;
/** Encodes the image in `format` and decodes it again. */
export declare function recode(image: Image, format: (pixels: Sharp) => Sharp): Promise<Image>;
export declare const highQualityJpeg: (pixels: Sharp) => Sharp;
/** Encodes in the format that the extension of `name` stands for. Every format but JPEG is lossless. */
export declare function encodeAs(image: Image, name: string): Promise<Uint8Array>;

import type { Sharp } from "sharp";
import type { Image } from "./image.ts";
export declare function toSharp({ width, height, data }: Image): Sharp;
/** The image after a trip through a codec. */
export declare function recode(image: Image, format: (pixels: Sharp) => Sharp): Promise<Image>;
export declare const fineJpeg: (pixels: Sharp) => Sharp;
/** The bytes of a file of that name: lossless, unless it is a JPEG. */
export declare function encodeAs(image: Image, name: string): Promise<Uint8Array>;

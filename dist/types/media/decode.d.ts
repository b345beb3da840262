import type { Sharp, SharpOptions } from "sharp";
import { HashproofError } from "../support/errors.ts";
import type { DecodeMode, Image } from "./image.ts";
/** The file is not a readable image. The message gives only the reason; the caller adds the file's name. */
export declare class DecodeError extends HashproofError {
}
export declare function decode(encoded: Uint8Array, mode: DecodeMode): Promise<Image>;
/** Decodes without touching the kernels' memory. The returned function copies the pixels into that memory. */
export declare function prepareDecode(encoded: Uint8Array, mode: DecodeMode): Promise<() => Image>;
/** Opens a file of any supported format as a sharp pipeline, with its transparency kept. */
export declare function openReader(encoded: Uint8Array, mode: DecodeMode, options: SharpOptions): Promise<Sharp>;
/** Whether every pixel has the same colour. */
export declare function isFlat({ data }: Image): boolean;

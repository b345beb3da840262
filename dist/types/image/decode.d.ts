import type { Sharp, SharpOptions } from "sharp";
import { HashproofError } from "../errors.ts";
import type { DecodeMode, Image } from "./image.ts";
/** A file that is no readable image. The message gives the reason alone; the caller knows the name. */
export declare class DecodeError extends HashproofError {
}
export declare function decode(encoded: Uint8Array, mode: DecodeMode): Promise<Image>;
/** Does all that needs none of the kernels' memory. The function that it gives moves the pixels there. */
export declare function prepareDecode(encoded: Uint8Array, mode: DecodeMode): Promise<() => Image>;
/** A reader of any format, with its transparency. */
export declare function openReader(encoded: Uint8Array, mode: DecodeMode, options: SharpOptions): Promise<Sharp>;
/** Whether every pixel has the same colour. */
export declare function isFlat({ data }: Image): boolean;

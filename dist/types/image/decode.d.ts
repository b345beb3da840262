import { HashproofError } from "../errors.ts";
import type { DecodeMode, Image } from "./image.ts";
/** A file that is no readable image. The message gives the reason alone; the caller knows the name. */
export declare class DecodeError extends HashproofError {
}
export declare function decode(encoded: Uint8Array, mode: DecodeMode): Promise<Image>;
/** Whether every pixel has the same colour. */
export declare function isFlat({ data }: Image): boolean;

import type { BitHash } from "../results/hash.ts";
/** A hash as zeros and ones, first bit first. */
export declare function bitsOf({ bits, hex }: BitHash): number[];

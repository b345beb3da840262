import type { Block } from "./block.ts";
export interface Repeats {
    /** Entries that equal an earlier one. */
    count: number;
    /** The first few, as indexes: the entry, and the first that it equals. */
    examples: [number, number][];
    /** Equal for two lists with the same entries, whatever their order, their repeats and their file format. */
    digest: string;
    /** How many different entries fall into each bucket. */
    sketch: number[];
}
/** Two 32-bit halves for each of the block's first `count` entries. */
export declare function digestEntries({ bytes, stride }: Block, count: number): Int32Array;
export declare function findRepeats(blocks: Int32Array[], size: number, examples: number): Repeats;

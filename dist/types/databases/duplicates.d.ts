import type { Block } from "./block.ts";
import type { Repeats } from "./list.ts";
/** Two 32-bit halves for each of the block's first `count` entries. */
export declare function digestEntries({ bytes, stride }: Block, count: number): Int32Array;
export declare function findRepeats(blocks: Int32Array[], size: number, examples: number): Repeats;

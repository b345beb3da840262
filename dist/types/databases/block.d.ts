import type { Nearest } from "./list.ts";
/** Entries lie `stride` bytes apart, each followed by zeros: float32 values, or bytes in the order of their hex. */
export interface Block {
    bytes: Buffer;
    stride: number;
    capacity: number;
}
/** A block of zeros of about `size` bytes, in the kernels' memory. */
export declare function allocateBlock(stride: number, size: number): Block;
/** Returns whether the text was all hex. */
export declare function writeHex(bytes: Buffer, at: number, hex: string): boolean;
/** Looks a set of images up in each block of a list. */
export interface Search {
    block: Block;
    /** Takes the block's first `count` entries, of which the first has the index `first` in the list. */
    take(count: number, first: number): Promise<BlockFindings>;
    /** For each image, once the whole list has been taken. */
    nearest(): Nearest[];
    close?(): Promise<void>;
}
export interface BlockFindings {
    /** For each entry, how many images match it. */
    imagesByEntry: Int32Array;
    /** The positions in the block of the entries that carry no detail. */
    flat: number[];
}

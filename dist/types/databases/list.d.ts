import { HashproofError } from "../support/errors.ts";
import { type Message } from "../support/message.ts";
/** A file of hashes, as the spec describes it. */
export interface ListFile {
    /** A path that opens. */
    file: string;
    /** What messages call the file. */
    label: string;
    /** A heading, or a number from 1. */
    column?: string | number;
    idColumn?: string | number;
}
/** What the entries must be like, to be compared with one hasher's hashes. */
export interface EntryFormat {
    hasher: string;
    kind: "bits" | "embedding";
    /** Bits, or an embedding's values. */
    length: number;
}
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
/** The entry that is nearest to an image. */
export interface Nearest {
    /** Its index, if the image matches it. Of several that are as near, the first. */
    match?: number;
    /** Absent if the image matches nothing, and the search only proved that. */
    similarity?: number;
}
export type Attractor = [entry: number, images: number];
export declare const mostImagesFirst: (a: Attractor, b: Attractor) => number;
/** A list that cannot be read. The message must not quote the file, not even a heading, which may be an entry. */
export declare class ListError extends HashproofError {
    constructor({ label }: ListFile, problem: string | Message, row?: number);
}

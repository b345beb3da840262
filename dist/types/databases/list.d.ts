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
/** An index finds the matches. It takes a scan to find how near the other images come, so that is rationed. */
export interface ScanAllowance {
    /** Up to this many entries, every image is scanned. */
    entries: number;
    /** For each image, whether it is scanned in a list of any size. */
    always: boolean[];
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

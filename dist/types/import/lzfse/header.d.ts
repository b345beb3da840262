import { Cursor } from "../cursor.ts";
/** One of a block's two payloads, which are read backwards. */
export interface Stream {
    /** How many literals, or matches, the payload holds. */
    count: number;
    bytes: number;
    /** The number of unused bits at the payload's end. */
    spareBits: number;
    /** The decoders' initial states: four for literals, or one each for literal length, match length and distance. */
    states: number[];
}
export interface Header {
    literals: Stream;
    matches: Stream;
    /** The symbol frequencies of literal lengths, match lengths, distances and literals, one table after another. */
    frequencies: number[];
}
/** Reads a `bvx1` header, which is a C structure in its memory layout. */
export declare function readPlainHeader(input: Cursor): Header;
/** Reads a `bvx2` header: the fields packed into three 64-bit words, then frequencies in a variable-length code. */
export declare function readPackedHeader(input: Cursor): Header;

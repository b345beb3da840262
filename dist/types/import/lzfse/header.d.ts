import { Cursor } from "../cursor.ts";
/** One of a block's two payloads, which are read backwards. */
export interface Stream {
    /** How many literals, or matches, it holds. */
    count: number;
    bytes: number;
    /** The bits at its end that hold nothing. */
    spareBits: number;
    /** Where its decoders start: four for literals, and one each for L, M and D. */
    states: number[];
}
export interface Header {
    literals: Stream;
    matches: Stream;
    /** Of the symbols of L, M, D and the literals, one table after another. */
    frequencies: number[];
}
/** `bvx1`: a C structure as it lies in memory. */
export declare function readPlainHeader(input: Cursor): Header;
/** `bvx2`: the same in three 64-bit words, and then the frequencies in a code of their own. */
export declare function readPackedHeader(input: Cursor): Header;

import { type Metric } from "./define.ts";
/** The first bit is the most significant. `hex` is lower case, padded on the left to whole digits. */
export interface BitHash {
    bits: number;
    hex: string;
    /** Why this hash should not be relied on, as a phrase. On an original it becomes a notice. */
    remark?: string;
    /** PDQ's own score, from 0 to 100. */
    quality?: number;
    /** The hashes of the image's other seven flips and turns, if those are to match too. */
    orientations?: string[];
}
export declare const hamming: Metric<BitHash>;
export declare function packBits(bits: number, isSet: (index: number) => boolean): BitHash;

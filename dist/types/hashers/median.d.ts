import { type BitHash } from "../metrics/hamming.ts";
/** The two middle values, which are the same one if their number is odd. */
export declare function middlePair(values: ArrayLike<number>): [number, number];
export declare function median(values: ArrayLike<number>): number;
export declare function aboveMedian(values: ArrayLike<number>): BitHash;

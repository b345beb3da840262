import { type BitHash } from "../results/hash.ts";
/** The two middle values of an even number of them. */
export declare function middlePair(values: ArrayLike<number>): [number, number];
export declare function aboveMedian(values: ArrayLike<number>): BitHash;

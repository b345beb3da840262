import { type Histogram } from "../kernels/pairs.ts";
import { type Hash } from "../results/hash.ts";
import type { Pair } from "../results/results.ts";
/** All pairs of different images under one hasher. */
export interface PairCounts {
    histogram: Histogram;
    /** For each image that took part, how many of the others it matches. */
    matchesByImage: number[];
    closest: Pair[];
}
/** `members` are the indexes into `hashes` that take part. */
export declare function countPairs(hashes: Hash[], members: number[], threshold: number): PairCounts;

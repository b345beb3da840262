import { type Scan } from "../kernels/scores.ts";
import type { Hash } from "../results/hash.ts";
import { type Histogram } from "../results/histogram.ts";
export interface PairTask {
    hashes: Hash[];
    threshold: number;
    /** For each hash, the item that it shows. Two views of one item are no false match. */
    items?: number[];
    part?: Scan["part"];
}
export interface PairCounts {
    /** Of all pairs, views of one item included. */
    histogram: Histogram;
    /** For each image, how many images of other items it matches. */
    matchesByImage: number[];
    /** Indexes into the hashes. */
    closest: {
        a: number;
        b: number;
        similarity: number;
    }[];
}
export declare function countPairs({ hashes, threshold, items, part }: PairTask): PairCounts;
/** The parts of one task, as if it had been done whole. */
export declare function joinCounts(parts: PairCounts[]): PairCounts;
export declare function histogramOfPairs(hashes: Hash[]): Histogram;

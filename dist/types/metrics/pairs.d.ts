import { type Histogram } from "../results/histogram.ts";
import type { Scan } from "./define.ts";
import { type Hash } from "./index.ts";
import { type MatchRule } from "./match.ts";
export declare const [BELOW_ANY_SCORE, ABOVE_ANY_SCORE]: [number, number];
/** Scores many hashes against many, in memory that grows with the hashes and not with the pairs. */
export declare function scanScores(scan: Scan<Hash>): Histogram;
export interface PairTask extends MatchRule, Pick<Scan<Hash>, "part"> {
    hashes: Hash[];
    /** For each hash, its group. Two hashes of one group are not a false match. */
    groups?: number[];
}
export interface PairCounts {
    /** Of all pairs, including those within a group. */
    histogram: Histogram;
    /** For each image, how many images of other groups it matches. */
    matchesByImage: number[];
    /** Indexes into the hashes. */
    closest: {
        a: number;
        b: number;
        similarity: number;
    }[];
}
export declare function countPairs({ hashes, groups, part, ...rule }: PairTask): PairCounts;
/** Adds up the counts of the parts of one task. */
export declare function joinCounts(parts: PairCounts[]): PairCounts;
/**
 * For each of `thresholds`, which fall from the first to the last, each group's matches with other groups. `groups` has
 * each hash's group, from 0 to `groupCount` - 1.
 */
export declare function matchesAtThresholds(hashes: Hash[], groups: number[], groupCount: number, thresholds: number[]): Float64Array[];
export declare function histogramOfPairs(hashes: Hash[]): Histogram;
/** For each hash, its mean similarity to all the others. */
export declare function meanSimilarities(hashes: Hash[]): number[];

import type { Hash } from "../metrics/index.ts";
import { type MatchRule } from "../metrics/match.ts";
import type { Folds } from "./folds.ts";
/** Two item ids. `a` is the query. */
export interface ScoredPair {
    a: number;
    b: number;
    similarity: number;
}
export interface TruePair extends ScoredPair {
    group: number;
    /** 1 if it scores above every false pair of its query. Without queries, the mean over both of its images. */
    atRank1: number;
}
export interface Retrieval {
    /** In the same order for every hasher. */
    truePairs: TruePair[];
    /** For each group, the false matches and the false pairs that its images are in. */
    groups: {
        matches: number;
        pairs: number;
    }[];
    wrongHits: ScoredPair[];
    /** The scores of the true pairs, each once, from the lowest up. */
    levels: number[];
    /** The whole dataset, and then each half. `falsePairs` counts, for each level, those from it up to the next. */
    samples: {
        truePairs: TruePair[];
        falsePairs: Float64Array;
    }[];
}
export declare function retrieve(dealt: Folds, hashOf: (id: number) => Hash, rule: MatchRule): Retrieval;

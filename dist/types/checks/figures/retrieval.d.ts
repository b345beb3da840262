import type { Retrieval, TruePair } from "../../measure/retrieval.ts";
import { type MatchRule } from "../../metrics/match.ts";
import { type DatasetFigure } from "../../results/datasets.ts";
/** A mean over the true pairs. `sums` has each group's total, and `byGroup` independent values with the same mean. */
export interface Share {
    value: number;
    sums: number[];
    byGroup: number[];
}
/** A figure that ranks all pairs is no mean, so it is also computed for each half. */
export type Estimate = Share | {
    value: number;
    byHalf: number[];
};
export type Estimates = Record<DatasetFigure, Estimate> & {
    recall: Share;
};
/** `retrieval` must have a true pair. */
export declare function estimatesOf(retrieval: Retrieval, rule: MatchRule): Estimates;
/** Groups differ in size, so the mean is a ratio, and each group's value is its linearised contribution. */
export declare function shareOf(truePairs: TruePair[], score: (pair: TruePair) => number): Share;
/** The variance of an estimate, and the degrees of freedom with which it is known. */
export declare function noiseOf(estimate: Estimate): {
    variance: number;
    degrees: number;
};
/** A 95% interval. It never takes a group's pairs for more than one observation, however alike the groups turned out. */
export declare function boundsOf(estimate: Estimate, { truePairs }: Retrieval): {
    low: number;
    high: number;
};
/** The sample that a comparison takes, with the same bounds as that of the fixtures. */
export declare function falseMatchesOf({ groups }: Retrieval): {
    pairs: number;
    falseMatches: number;
    rateLowerBound: number;
    rateUpperBound: number;
};
/** Often a few pictures cause most false matches, and the variance then rests on those few (Satterthwaite's rule). */
export declare function falseMatchInterval({ groups }: Retrieval, rate: number): import("./interval.ts").Bounds;

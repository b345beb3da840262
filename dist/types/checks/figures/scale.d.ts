import type { DistinctResult, ScaleResult } from "../../results/distinct.ts";
import type { DistinctPlan } from "../../spec/distinct.ts";
type Sample = Pick<DistinctResult, "pairs" | "falseMatches" | "rateLowerBound" | "rateUpperBound">;
/** The measured rate and its bounds, extrapolated to a system of the given size. The rate itself is never modelled. */
export declare function atScale({ database, queries, "flag-after": flagAfter, accounts }: NonNullable<DistinctPlan["scale"]>, sample: Sample, budget?: DistinctPlan["budget"]): ScaleResult;
/** The binomial chance that `flagAfter` of an account's uploads match something, if they are independent. */
export declare function chanceOfFlag(rate: number, database: number, uploads: number, flagAfter: number): number;
export {};

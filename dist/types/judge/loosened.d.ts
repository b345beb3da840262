import type { BaselineResult, Rule } from "../results/comparison.ts";
import type { Failure } from "../results/results.ts";
/** The ways in which today's gate lets through what the baseline's would have stopped. */
export declare function loosenings(before: Rule[], after: Rule[], { gone, incomparable }: BaselineResult): Failure[];

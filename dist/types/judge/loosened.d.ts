import type { Rule } from "../results/comparison.ts";
import type { Failure, FixtureResult } from "../results/results.ts";
/** The ways in which today's gate lets through what the baseline's would have stopped. */
export declare function loosenings(before: Rule[], after: Rule[], goneFixtures: FixtureResult["path"][]): Failure[];

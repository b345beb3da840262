import type { Check, HasherResult, Outcome, Results } from "../results/results.ts";
export interface Verdict {
    /** `ungated` when nothing was held to a limit: such a run does not fail, but has not passed anything. */
    outcome: Outcome;
    headline: string;
    /** What the run covered. */
    scope: string;
    checks: number;
}
export declare function verdictOf(results: Results): Verdict;
/** Each case's outcome under all its gates: the test's `expect`, a curve's `holds-to`, and the baseline. */
export declare function outcomesOf({ comparisons, failures, accepted }: Results, name: string, { cases, curves }: HasherResult): Outcome[];
export declare function describeChecks(checks: Check[], outcome: Outcome): string;
export declare function describeHasher({ metric, length, threshold }: HasherResult): string;
export declare function describeDistinct({ distinct }: HasherResult): string;

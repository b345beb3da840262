import type { HasherResult, Outcome, Results } from "../results/results.ts";
export interface Verdict {
    /** `ungated` when nothing was held to a limit: such a run does not fail, but has not passed anything. */
    outcome: Outcome;
    headline: string;
    /** What the run covered. */
    scope: string;
    checks: number;
}
export declare function verdictOf(results: Results): Verdict;
export declare function describeHasher({ metric, length, threshold }: HasherResult): string;
export declare function describeDistinct({ distinct }: HasherResult): string;

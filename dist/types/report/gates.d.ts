import type { CaseResult, HasherResult, Outcome, Results } from "../results/results.ts";
export interface GatedCase extends CaseResult {
    /** Under all its gates: the test's `expect`, a curve's `holds-to`, and the baseline. */
    outcome: Outcome;
    /** Those gates in words. */
    limits: string;
}
export declare function gravest(outcomes: (Outcome | undefined)[]): Outcome;
export declare function gatedCases({ comparisons, failures, accepted }: Results, name: string, { cases, curves }: Pick<HasherResult, "cases" | "curves">): GatedCase[];
/** The false matches' outcome under the spec's limit and the baseline. */
export declare function distinctOutcome({ comparisons, failures }: Results, name: string, { distinct }: HasherResult): Outcome;
/** Each case once, with the checks of all the tests that name it. */
export declare function mergedCases(results: Results, name: string, { cases, curves }: HasherResult): GatedCase[];

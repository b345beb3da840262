import type { BaselineResult, Change, Comparison } from "../results/comparison.ts";
import type { Results } from "../results/results.ts";
export declare const FIGURE_LABELS: Record<Change["figure"], string>;
export declare const VERDICT_WORDS: Record<Change["verdict"], string>;
export declare function describeChange({ before, after }: Pick<Change, "before" | "after">): string;
export interface Movement {
    /** A case's or a curve's id; absent for a figure of the whole hasher. */
    id?: string;
    figure: string;
    text: string;
    verdict: Change["verdict"];
    /** The change as a share; absent for a breaking point and for false matches. */
    amount?: number;
}
export declare const byUrgency: (a: Movement, b: Movement) => number;
/** The hasher's own figures if anything moved at all, and each case and curve that moved past the tolerance. */
export declare function movementsOf({ separation, falseMatches, overall, cases, curves }: Comparison): Movement[];
/** One sentence, which always says how many hashes changed. */
export declare function describeComparison({ hasher, against, baseVersion, fixtures, tested, compatibility }: Comparison, { hashers, fixtures: all }: Results): string;
export declare function describeDifferences({ added, gone, incomparable }: BaselineResult): string[];

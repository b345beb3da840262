import type { BaselineResult, Change, Comparison } from "../results/comparison.ts";
import type { DatasetComparison } from "../results/datasets.ts";
import type { HasherResult, Results } from "../results/results.ts";
import { type Message } from "../support/message.ts";
export declare function describeChange({ before, after }: Pick<Change, "before" | "after">): string;
export declare const sizeOf: ({ before, after }: Pick<Change, "before" | "after">) => number;
export declare function hashesChanged({ compatibility: { changed, changedCopies, examples: [furthest] }, }: Pick<Comparison, "compatibility">): boolean;
/** Whether the comparison found any difference: in the hashes, the threshold or a figure. */
export declare function hasChanged({ threshold }: Pick<HasherResult, "threshold">, comparison: Comparison | DatasetComparison): boolean;
/** A change with the case that it is about, if it is not about all of them. */
export type CaseChange = Change & {
    case?: string;
};
export declare function changesOf({ overall, cases }: Pick<Comparison, "overall" | "cases">): CaseChange[];
/** The large falls that may be chance. */
export declare function unsettledFalls({ comparisons, anchorComparisons, datasetComparisons }: Results): {
    figure: "auc" | "averagePrecision" | "equalErrorRate" | "lost" | "matchRate" | "mean" | "recall" | "recallAtPrecision" | "recallAtTarget" | "separation" | "spread" | "storedMatchRate";
    before: number;
    after: number;
    verdict: "better" | "same" | "unclear" | "worse";
    p?: number | undefined;
    alpha?: number | undefined;
    fixturesNeeded?: number | undefined;
    case?: string;
    hasher: string;
    against: string | undefined;
    sinceAnchor: boolean;
    dataset: string | undefined;
}[];
/** One row of a table of changes. */
export interface ChangeRow {
    /** A case's or a curve's id; absent for a figure of the whole hasher. */
    id?: string;
    figure: string;
    text: string;
    verdict: Change["verdict"];
    /** The change as a share; absent for a breaking point and for false matches. */
    amount?: number;
}
export declare const byVerdict: (a: ChangeRow, b: ChangeRow) => number;
/** Rows for the hasher's overall figures that changed visibly, and for each case and curve past the tolerance. */
export declare function changeRowsOf(comparison: Comparison): ChangeRow[];
export declare function describeDifferences({ added, gone, incomparable }: BaselineResult): Message[];

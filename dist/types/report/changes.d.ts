import type { BaselineResult, Change, Comparison } from "../results/comparison.ts";
import { type Message } from "../support/message.ts";
export declare function describeChange({ before, after }: Pick<Change, "before" | "after">): string;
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
/** Rows for the hasher's overall figures if they changed at all, and for each case and curve past the tolerance. */
export declare function changeRowsOf(comparison: Comparison): ChangeRow[];
export declare function describeDifferences({ added, gone, incomparable }: BaselineResult): Message[];

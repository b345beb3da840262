import type { Change, Comparison } from "../results/comparison.ts";
import type { HasherResult, Results } from "../results/results.ts";
import { type Message } from "../support/message.ts";
export interface BeforeAfter {
    header: string[];
    /** A cell is `worse` if a check found it so. */
    rows: {
        hasher: Message;
        cells: {
            text: string;
            worse?: boolean;
        }[];
    }[];
}
/** The share of edited copies that match on each side, over the shared cases that are meant to match. */
export declare function copiesFound(hasher: HasherResult, comparison: Comparison): Pick<Change, "before" | "after"> | undefined;
/** A row for each comparison that found a change, and for each other hasher that failed or, with `all`, exists. */
export declare function beforeAfter(results: Results, all: boolean): BeforeAfter;

import type { Comparison } from "../../results/comparison.ts";
import type { Results } from "../../results/results.ts";
import type { StoredRun } from "./earlier-run.ts";
type Today = Pick<Results, "fixtures" | "hashers" | "comparisons">;
type Changes = Pick<Comparison, "overall" | "cases">;
export declare const hasRegression: ({ overall, cases }: Changes) => boolean;
/** Gives the comparisons with the anchors that differ from the baseline, and the anchors that this run hands on. */
export declare function compareWithAnchors(today: Today, earlier: StoredRun): Pick<Results, "anchors" | "anchorComparisons">;
export {};

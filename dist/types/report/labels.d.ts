import type { CheckOutcome } from "../results/checks.ts";
import type { Change } from "../results/comparison.ts";
export declare const OUTCOME_WORDS: Record<CheckOutcome, string>;
export declare const FIGURE_LABELS: Record<Change["figure"], string>;
export declare const VERDICT_WORDS: Record<Change["verdict"], string>;
/** The figures of a history entry that a trend shows, with their headings. */
export declare const TREND_FIGURES: readonly [readonly ["mean", "Copies"], readonly ["matchRate", "Match rate"], readonly ["differentMean", "Different"], readonly ["falseMatchRate", "False matches"]];

import type { CheckOutcome } from "../results/checks.ts";
import type { Change } from "../results/comparison.ts";
import type { DatasetFigure } from "../results/datasets.ts";
export declare const OUTCOME_WORDS: Record<CheckOutcome, string>;
export declare const FIGURE_LABELS: Record<Change["figure"], string>;
export declare const DATASET_FIGURE_LABELS: Record<DatasetFigure, string>;
/** Said wherever a report shows how well edited copies are found. */
export declare const SYNTHETIC_ONLY = "Recall, AUC and \u00B5AP on the fixtures come only from synthetic edits, not from real copies.";
export declare const VERDICT_WORDS: Record<Change["verdict"], string>;
/** A path for a reader: without the steps up from the spec's folder, which say nothing about the file. */
export declare const shortPath: (path: string) => string;
/** "before → after", or only `after` if the two read the same or one is empty. */
export declare const arrow: (before: string, after: string) => string;

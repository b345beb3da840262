// Labels that the reports share. The HTML page imports this file, so it must not import anything that needs Node.
import type { CheckOutcome } from "../results/checks.ts";
import type { Change } from "../results/comparison.ts";
import type { DatasetFigure } from "../results/datasets.ts";

export const OUTCOME_WORDS: Record<CheckOutcome, string> = {
  fail: "failed",
  inconclusive: "not conclusive",
  pass: "passed",
  accepted: "accepted",
  ungated: "not gated",
};

export const FIGURE_LABELS: Record<Change["figure"], string> = {
  mean: "mean",
  matchRate: "match rate",
  recall: "recall",
  lost: "copies lost",
  storedMatchRate: "match rate on stored hashes",
  spread: "spread of different images",
  separation: "gap to different images",
  auc: "AUC",
  equalErrorRate: "equal-error rate",
  averagePrecision: "µAP",
  recallAtTarget: "recall at target rate",
  recallAtPrecision: "recall at target precision",
};

export const DATASET_FIGURE_LABELS: Record<DatasetFigure, string> = {
  recall: "Recall",
  averagePrecision: "µAP",
  recallAtPrecision: "Recall at 90% precision",
  recallAtRank1: "Recall at rank 1",
};

/** Said wherever a report shows how well edited copies are found. */
export const SYNTHETIC_ONLY =
  "Recall, AUC and µAP on the fixtures come only from synthetic edits, not from real copies.";

export const VERDICT_WORDS: Record<Change["verdict"], string> = {
  worse: "worse",
  better: "better",
  unclear: "not conclusive",
  same: "within tolerance",
};

/** A path for a reader: without the steps up from the spec's folder, which say nothing about the file. */
export const shortPath = (path: string) => path.replace(/^(\.\.\/)+/, "");

/** "before → after", or only `after` if the two read the same or one is empty. */
export const arrow = (before: string, after: string) =>
  before && after && before !== after ? `${before} → ${after}` : after;

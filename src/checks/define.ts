import type { Relations } from "../dataset/dataset.ts";
import type { Counts } from "../measure/counts.ts";
import type { Check } from "../results/checks.ts";
import type { Rule } from "../results/comparison.ts";
import type { Failure, Results } from "../results/results.ts";
import type { Spec } from "../spec/spec.ts";
import type { Message } from "../support/message.ts";
import type { Compared } from "./compare/compare.ts";

/** The parts of the results that say what was measured. */
export type Figures = Pick<
  Results,
  | "fixtures"
  | "datasets"
  | "hashers"
  | "comparisons"
  | "datasetComparisons"
  | "baseline"
  | "gate"
  | "snapshot"
  | "anchors"
  | "anchorComparisons"
  | "timings"
>;

/** All that a check may use to find and explain a failure. */
export interface CheckInput extends Compared {
  spec: Spec;
  relations: Relations;
  counts: Counts;
  figures: Figures;
  /** What the baseline's spec enforced. */
  earlierGate?: Rule[];
  /** What the baseline's datasets held. */
  earlierDatasets?: Results["datasets"];
  /** The baseline's name in reports. */
  baselineSource?: Message;
  /** Why today's snapshot must be written again, if it must. */
  snapshotProblem?: Message;
}

/** These fields identify a check within its kind. A failure belongs to the check with the same ones. */
export type CheckId = Pick<Failure, "hasher" | "case" | "check">;

/** A check as its kind lists it. Its outcome is `pass` by default, and is replaced if it has a failure. */
export type ListedCheck = CheckId & Partial<Pick<Check, "outcome" | "limit" | "detail">>;

/** A failure before its kind is added and its message becomes text. */
export type FoundFailure = Omit<Failure, "kind" | "message"> & { message: Message };

/** Some of a kind's checks. */
export type Checks = Pick<CheckKind, "list" | "findFailures">;

export const adding = (own: CheckKind, more: Checks): CheckKind => ({
  ...own,
  list: (figures) => [...own.list(figures), ...more.list(figures)],
  findFailures: (input) => [...own.findFailures(input), ...more.findFailures(input)],
});

export interface CheckKind {
  kind: string;
  /** What to do about a failure of this kind, unless `report/findings` has more exact advice. */
  advice: Message;
  /** Set if it is one check of the whole run, whichever hashers its failures name. */
  ofWholeRun?: true;
  /** Set if it only shows that the figures are valid. A run with no other check has not passed anything. */
  validityOnly?: true;
  /** Set if it tests whether edited copies still match. The headline says so if no such check had a limit. */
  ofRobustness?: true;
  /** What was checked. It uses only stored figures, so that results from before `checks` was stored get a list too. */
  list(figures: Figures): ListedCheck[];
  findFailures(input: CheckInput): FoundFailure[];
}

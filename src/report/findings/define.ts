import type { Check, CheckOutcome } from "../../results/checks.ts";
import type { Comparison } from "../../results/comparison.ts";
import type { DatasetComparison } from "../../results/datasets.ts";
import type { Failure, HasherResult, Results } from "../../results/results.ts";
import type { Message } from "../../support/message.ts";

/** One cause in plain words: what changed, what that did, and what to do. */
export interface Finding {
  outcome: CheckOutcome;
  /** One sentence. It is empty for a failure that has no wording here, whose own message is then the detail. */
  title: Message;
  detail: Message;
  advice: Message;
  /** The failures that it explains. */
  failures: Failure[];
}

/** The parts of a report from which findings are made. */
export interface FindingInput {
  results: Results;
  checks: Check[];
  partsOf(sentence: string): Message;
  caseName(id: string): string;
}

/** The hasher that a finding is about. */
export interface Subject {
  name: string;
  hasher: HasherResult;
  /** The other hasher of the spec that its comparisons are with, or absent for the baseline's. */
  against?: string;
  comparison?: Comparison;
  datasetComparisons: DatasetComparison[];
}

/** The subject's comparison on the fixtures, if any, and then those on the datasets. */
export const comparisonsOf = ({ comparison, datasetComparisons }: Subject) => [
  ...(comparison ? [comparison] : []),
  ...datasetComparisons,
];

export interface Description {
  /** What the hasher does, such as "finds fewer edited copies". */
  predicate: Message | string;
  detail: Message | string;
  advice: Message | string;
  /** Set if the fault is too serious for the finding to suggest accepting it. */
  isBroken?: boolean;
}

/** One way in which a hasher can be at fault, as a reader would put it. */
export interface Effect {
  covers(failure: Failure, subject: Subject): boolean;
  /** `failures` are those that it covers, and at least one. */
  describe(subject: Subject, failures: Failure[], input: FindingInput): Description;
}

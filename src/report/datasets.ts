// Describes the datasets' figures and their changes, for all report formats.

import { datasetOfCheck } from "../checks/dataset-words.ts";
import { worstOutcome } from "../checks/list.ts";
import { oneIn } from "../checks/rough-numbers.ts";
import { changedInWords, comparedHashers } from "../checks/words.ts";
import type { Check, CheckOutcome } from "../results/checks.ts";
import { DATASET_FIGURES, type DatasetComparison, type DatasetResult } from "../results/datasets.ts";
import type { Results } from "../results/results.ts";
import { asName, type Message, message } from "../support/message.ts";
import { count, numeral, roundedPercent } from "../support/text.ts";
import { describeChange } from "./changes.ts";
import { DATASET_FIGURE_LABELS, VERDICT_WORDS } from "./labels.ts";

export const INTERVALS_EXPLAINED =
  "These figures are of real, labelled images. The ranges are 95% intervals. At rank 1 means above every unrelated image.";

const NEGLIGIBLE_MATCHES = 0.01;

/** One hasher's results on one dataset. */
export interface CheckedDataset {
  hasher: string;
  dataset: string;
  result: DatasetResult;
  /** `ungated` unless something checks that copies are found. The limit on false matches alone is no pass. */
  outcome: CheckOutcome;
  comparisons: DatasetComparison[];
}

export function checkedDatasets({ hashers, datasetComparisons = [] }: Results, checks: Check[]): CheckedDataset[] {
  return Object.entries(hashers).flatMap(([hasher, { datasets = {} }]) =>
    Object.entries(datasets).map(([dataset, result]) => {
      const own = checks.filter((check) => check.hasher === hasher && datasetOfCheck(check.name) === dataset);
      const counted = own.filter(
        ({ kind, outcome }) => outcome !== "pass" || ["expectation", "regression"].includes(kind),
      );
      const outcomes = counted.map(({ outcome }) => outcome);
      const outcome = outcomes.includes("accepted") && !outcomes.includes("fail") ? "accepted" : worstOutcome(outcomes);
      const comparisons = datasetComparisons.filter((each) => each.hasher === hasher && each.dataset === dataset);
      return { hasher, dataset, result, outcome, comparisons };
    }),
  );
}

/** Each figure's label, its value and its interval. */
export function datasetFigureTexts(result: DatasetResult): { label: string; value: string; interval: string }[] {
  const { intervals, falseMatches, falsePairs } = result;
  const { low, high } = intervals.falseMatchRate;
  return [
    ...DATASET_FIGURES.map((figure) => ({
      label: DATASET_FIGURE_LABELS[figure],
      value: roundedPercent(result[figure]),
      interval: `${roundedPercent(intervals[figure].low)} to ${roundedPercent(intervals[figure].high)}`,
    })),
    {
      label: "False matches",
      value: `${numeral(falseMatches)} of ${count(falsePairs, "pair")}`,
      // A few false matches can give a lower bound such as 1 in 15 trillion, which says nothing.
      interval:
        low * falsePairs < NEGLIGIBLE_MATCHES ? `a rate below ${oneIn(high)}` : `${oneIn(low)} to ${oneIn(high)}`,
    },
  ];
}

/** One sentence or more for each comparison, and one if the baseline has nothing to compare with. */
export function describeDatasetChanges({ hasher, dataset, comparisons }: CheckedDataset, results: Results): Message[] {
  const { queries = 0, references = 0 } = results.datasets?.[dataset] ?? {};
  const isNew = results.baseline && comparisons.every(({ against }) => against !== undefined);
  return [
    ...(isNew
      ? [message`${asName(hasher)} on ${asName(dataset)} was not compared: the baseline has no hashes of its images.`]
      : []),
    ...comparisons.map((comparison) => describeComparison(comparison, queries + references)),
  ];
}

function describeComparison(comparison: DatasetComparison, allImages: number): Message {
  const { dataset, images, changes, falseMatches: rates, falsePairs, compatibility, storedRecall } = comparison;
  const moved = changes
    .filter(({ before, after }) => roundedPercent(before) !== roundedPercent(after))
    .map(
      (change) =>
        `${DATASET_FIGURE_LABELS[change.figure]}: ${describeChange(change)} (${VERDICT_WORDS[change.verdict]}).`,
    );
  const matches = (rate: number) => numeral(Math.round(rate * falsePairs));
  const sentences = [
    `${changedInWords(compatibility.changed, images)}.`,
    images < allImages && `Left out, as new: ${count(allImages - images, "image")}.`,
    ...moved,
    rates &&
      rates.before !== rates.after &&
      `False matches: ${matches(rates.before)} → ${matches(rates.after)} (${VERDICT_WORDS[rates.verdict]}).`,
    compatibility.changed > 0 &&
      storedRecall !== undefined &&
      `Recall of new queries among the old hashes of the references: ${roundedPercent(storedRecall)}.`,
  ];
  return message`${comparedHashers(comparison)} on ${asName(dataset)}: ${sentences.filter(Boolean).join(" ")}`;
}

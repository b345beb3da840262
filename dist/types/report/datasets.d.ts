import type { Check, CheckOutcome } from "../results/checks.ts";
import { type DatasetComparison, type DatasetResult } from "../results/datasets.ts";
import type { Results } from "../results/results.ts";
import { type Message } from "../support/message.ts";
export declare const INTERVALS_EXPLAINED = "These figures are of real, labelled images. The ranges are 95% intervals. At rank 1 means above every unrelated image.";
/** One hasher's results on one dataset. */
export interface CheckedDataset {
    hasher: string;
    dataset: string;
    result: DatasetResult;
    /** `ungated` unless something checks that copies are found. The limit on false matches alone is no pass. */
    outcome: CheckOutcome;
    comparisons: DatasetComparison[];
}
export declare function checkedDatasets({ hashers, datasetComparisons }: Results, checks: Check[]): CheckedDataset[];
/** Each figure's label, its value and its interval. */
export declare function datasetFigureTexts(result: DatasetResult): {
    label: string;
    value: string;
    interval: string;
}[];
/** One sentence or more for each comparison, and one if the baseline has nothing to compare with. */
export declare function describeDatasetChanges({ hasher, dataset, comparisons }: CheckedDataset, results: Results): Message[];

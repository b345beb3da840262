import type { DatasetChange } from "../../results/datasets.ts";
import { type Message } from "../../support/message.ts";
import type { Description, Effect, Subject } from "./define.ts";
export declare const wrongHits: Effect;
export declare const lostRealCopies: Effect;
export declare const missedDatasetLimit: Effect;
export declare const changedDatasetHashes: Effect;
/** Answers "is it better?" from the datasets, for a changed hasher in which no check found a loss. */
export declare function assessOnDatasets({ datasetComparisons }: Subject): (Description & {
    outcome: "pass";
}) | undefined;
export declare function describeRecall({ dataset, before, after, }: Pick<DatasetChange, "before" | "after"> & {
    dataset: string;
}): Message;

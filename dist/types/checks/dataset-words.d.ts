import type { DatasetFigure, DatasetResult } from "../results/datasets.ts";
import { type Message } from "../support/message.ts";
export declare const DATASET_FIGURE_NAMES: Record<DatasetFigure, string>;
/** The name of one of a dataset's checks, which is unique among its hasher's. */
export declare const datasetCheck: (dataset: string, what: string) => string;
/** The reverse of `datasetCheck`. Gives nothing for any other check. */
export declare const datasetOfCheck: (name: string) => string | undefined;
export declare const foundInWords: ({ truePairs, missed }: DatasetResult) => string;
export declare const wrongHitsInWords: ({ falseMatches, falsePairs }: DatasetResult) => string;
/** A sentence that starts with a space, or nothing without a pair. */
export declare function examplePair(lead: string, [pair]: {
    a: string;
    b: string;
}[]): Message;

// Phrases about datasets that failures and reports share. They assume no knowledge of hashing.

import type { DatasetFigure, DatasetResult } from "../results/datasets.ts";
import { asPath, type Message, message } from "../support/message.ts";
import { count, numeral } from "../support/text.ts";

export const DATASET_FIGURE_NAMES: Record<DatasetFigure, string> = {
  recall: "share of labelled copies that it finds (recall)",
  averagePrecision: "score for ranking copies above unrelated images (µAP)",
  recallAtPrecision: "share of copies that it can find while 9 in 10 matches are right",
  recallAtRank1: "share of copies that it ranks above every unrelated image",
};

/** The name of one of a dataset's checks, which is unique among its hasher's. */
export const datasetCheck = (dataset: string, what: string) => `dataset ${dataset}: ${what}`;

/** The reverse of `datasetCheck`. Gives nothing for any other check. */
export const datasetOfCheck = (name: string) => /^dataset (.*): [^:]+$/s.exec(name)?.[1];

export const foundInWords = ({ truePairs, missed }: DatasetResult) =>
  `finds ${numeral(truePairs - missed)} of ${count(truePairs, "labelled pair")} of copies`;

export const wrongHitsInWords = ({ falseMatches, falsePairs }: DatasetResult) =>
  `wrongly matches ${numeral(falseMatches)} of ${count(falsePairs, "pair")} of unrelated images`;

/** A sentence that starts with a space, or nothing without a pair. */
export function examplePair(lead: string, [pair]: { a: string; b: string }[]): Message {
  return pair ? message` ${lead} ${asPath(pair.a)} and ${asPath(pair.b)}.` : [];
}

// A hasher's trend, and its words. The terminal and both pages show it, so this file imports nothing that needs Node.

import type { CheckOutcome } from "../../results/checks.ts";
import { groupBy } from "../../support/collections.ts";
import { numeral, roundedPercent } from "../../support/text.ts";

export interface TrendFigures {
  /** At the trend's false-match rate. */
  recall?: number;
  /** Of a dataset. */
  averagePrecision?: number;
  /** At the hasher's own threshold. For a dataset, the first is its recall. */
  matchRate?: number;
  falseMatchRate?: number;
  mean?: number;
  differentMean?: number;
}

/** Consecutive runs of one model, on the same images, of which all or none failed. */
export interface TrendPoint {
  /** The dataset that its figures are of. Absent for the fixtures. */
  dataset?: string;
  /** The date and commit of its first run. Absent for a run that is not recorded. */
  since?: string;
  commit?: string;
  version?: string;
  /** The start of the fingerprint. */
  model: string;
  /** How many are recorded. */
  runs: number;
  hasThisRun: boolean;
  /** The hasher's own. Absent if the run failed and its results are lost. */
  outcome?: CheckOutcome;
  /** Points with the same index are measured on the same images and cases; no others may be compared. 0 is the latest. */
  series?: { index: number; fixtures: number; cases: number };
  /** The false-match rate at which recall is measured. It is the same for a whole trend. */
  rate: number;
  /** The pairs of different images. */
  pairs?: number;
  /** On the cases that its whole series has. */
  figures: TrendFigures;
  /** Those of the series' last point before it that did not fail. */
  before?: TrendFigures;
  notes: string[];
}

export interface TrendPage {
  runs: number;
  /** Of the first and the last run. */
  dates: string[];
  hashers: { name: string; points: TrendPoint[] }[];
}

/** The points on the fixtures, and those on each dataset. Each list has a table of its own. */
export const tablesOf = (trend: TrendPoint[]) => [...groupBy(trend, ({ dataset }) => dataset ?? 0).values()];

export const labelOf = ({ version, model }: Pick<TrendPoint, "version" | "model">) => version ?? model;

/** With two significant digits, so that a rare event never reads as 0.00%. */
const rateInWords = (rate: number) =>
  rate >= 0.1 ? roundedPercent(rate) : `${(rate * 100).toLocaleString("en-US", { maximumSignificantDigits: 2 })}%`;

function falseMatchesInWords(rate: number | undefined, pairs: number | undefined): string {
  if (rate === undefined) return "";
  if (pairs === undefined) return rate === 0 ? "none seen" : rateInWords(rate);
  return rate === 0 ? `none in ${numeral(pairs)}` : `${numeral(Math.round(rate * pairs))} (${rateInWords(rate)})`;
}

export const recallTitle = ({ rate }: TrendPoint) => `Recall at ${rateInWords(rate)}`;

export const figureTitles = (point: TrendPoint) =>
  point.dataset === undefined
    ? [recallTitle(point), "Match rate", "False matches", "Copies", "Different"]
    : ["µAP", "Recall", "False matches"];

/** In the order of `figureTitles`. Each model has its own scale of similarity, so the two means get no arrow. */
export function figureCells({ figures, before, pairs, dataset }: TrendPoint): string[] {
  const withArrow = (key: keyof TrendFigures, format: (value?: number) => string) => {
    const [now, then] = [figures[key], before?.[key]];
    if (now === undefined || then === undefined || format(now) === format(then)) return format(now);
    return `${format(now)} ${now > then ? "▲" : "▼"}`;
  };
  const atThreshold = [
    withArrow("matchRate", roundedPercent),
    withArrow("falseMatchRate", (rate) => falseMatchesInWords(rate, pairs)),
  ];
  if (dataset !== undefined) return [withArrow("averagePrecision", roundedPercent), ...atThreshold];
  return [
    withArrow("recall", roundedPercent),
    ...atThreshold,
    roundedPercent(figures.mean),
    roundedPercent(figures.differentMean),
  ];
}

const FIXTURE_FIGURES = [
  "Recall at a rate is the share of edited copies found when the threshold lets that share of different pairs match.",
  "Match rate and false matches are at the hasher's own threshold.",
  "Copies and Different are mean similarities, on each model's own scale.",
];

const DATASET_FIGURES = [
  "A dataset's µAP is the average share of true copies among the best-scoring pairs, and needs no threshold.",
  "Its recall and false matches are at the hasher's own threshold.",
];

export const explainFigures = (points: TrendPoint[]) => [
  ...(points.some(({ dataset }) => dataset === undefined) ? FIXTURE_FIGURES : []),
  ...(points.some(({ dataset }) => dataset !== undefined) ? DATASET_FIGURES : []),
  "An arrow compares with the last earlier model that did not fail, on the same images and cases.",
];

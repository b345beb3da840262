// A dataset's figures from its scores, each with the means to judge its noise.

import betaQuantile from "@stdlib/stats-base-dists-beta-quantile";
import { mean, meanBy, sumBy } from "es-toolkit";
import type { Retrieval, TruePair } from "../../measure/retrieval.ts";
import { isMatch, type MatchRule } from "../../metrics/match.ts";
import { DATASET_PRECISION, type DatasetFigure } from "../../results/datasets.ts";
import { histogramOfBins, tallyOf } from "../../results/histogram.ts";
import { groupBy } from "../../support/collections.ts";
import { sampleVariance } from "../compare/significance.ts";
import { falseMatchBounds, shareBounds } from "./interval.ts";
import { rankWeighted } from "./roc.ts";

/** A mean over the true pairs. `sums` has each group's total, and `byGroup` independent values with the same mean. */
export interface Share {
  value: number;
  sums: number[];
  byGroup: number[];
}

/** A figure that ranks all pairs is no mean, so it is also computed for each half. */
export type Estimate = Share | { value: number; byHalf: number[] };

export type Estimates = Record<DatasetFigure, Estimate> & { recall: Share };

/** `retrieval` must have a true pair. */
export function estimatesOf(retrieval: Retrieval, rule: MatchRule): Estimates {
  const { truePairs, samples, levels } = retrieval;
  const [whole, ...halves] = samples.map((sample) => {
    const copies = tallyOf(sample.truePairs.map(({ similarity }) => similarity));
    const different = histogramOfBins(sample.falsePairs, (level) => levels[level]!);
    return rankWeighted(copies, different, 1, DATASET_PRECISION);
  });
  // The sum of many precisions that are all 1 can round to a little more or less.
  const settled = (value: number) => (value > 1 - 1e-9 ? 1 : value);
  const ranked = (figure: "averagePrecision" | "recallAtPrecision") => ({
    value: settled(whole![figure]),
    byHalf: halves.map((half) => settled(half[figure])),
  });
  return {
    recall: shareOf(truePairs, ({ similarity }) => Number(isMatch(rule, similarity))),
    averagePrecision: ranked("averagePrecision"),
    recallAtPrecision: ranked("recallAtPrecision"),
    recallAtRank1: shareOf(truePairs, ({ atRank1 }) => atRank1),
  };
}

/** Groups differ in size, so the mean is a ratio, and each group's value is its linearised contribution. */
export function shareOf(truePairs: TruePair[], score: (pair: TruePair) => number): Share {
  const value = meanBy(truePairs, score);
  const groups = groupsOf(truePairs);
  const meanSize = truePairs.length / groups.length;
  const sums = groups.map((pairs) => sumBy(pairs, score));
  return { value, sums, byGroup: groups.map(({ length }, at) => value + (sums[at]! - value * length) / meanSize) };
}

const groupsOf = (truePairs: TruePair[]) => [...groupBy(truePairs, ({ group }) => group).values()];

/** The variance of an estimate, and the degrees of freedom with which it is known. */
export function noiseOf(estimate: Estimate): { variance: number; degrees: number } {
  if ("byGroup" in estimate) {
    const { length } = estimate.byGroup;
    return { variance: sampleVariance(estimate.byGroup) / length, degrees: length - 1 };
  }
  // An estimate from half of the groups differs from the whole's about as much as the whole's does from the truth.
  const { value, byHalf } = estimate;
  return { variance: mean(byHalf.map((half) => (half - value) ** 2)), degrees: byHalf.length / 2 };
}

/** A 95% interval. It never takes a group's pairs for more than one observation, however alike the groups turned out. */
export function boundsOf(estimate: Estimate, { truePairs }: Retrieval) {
  const { variance, degrees } = noiseOf(estimate);
  const groups = truePairs.length ** 2 / sumBy(groupsOf(truePairs), ({ length }) => length ** 2);
  // At 0 or 1 a variance implies no sample size.
  const isInside = estimate.value > 0 && estimate.value < 1;
  const { low, high } = shareBounds(estimate.value, isInside ? variance * widening(degrees) : 0, groups);
  // One false pair near the top can move a ranked figure far, and in one direction. Only the halves show that.
  const halves = "byHalf" in estimate ? estimate.byHalf : [];
  return { low: Math.min(low, ...halves), high: Math.max(high, ...halves) };
}

/** A variance is itself an estimate, so it is widened by the square of Student's quantile over the normal one. */
const widening = (degrees: number) => (degrees * (1 / betaQuantile(0.05, degrees / 2, 0.5) - 1)) / 1.96 ** 2;

/** The sample that a comparison takes, with the same bounds as that of the fixtures. */
export function falseMatchesOf({ groups }: Retrieval) {
  const { low: rateLowerBound, high: rateUpperBound } = falseMatchBounds(groups);
  const total = (field: "pairs" | "matches") => sumBy(groups, (group) => group[field]) / 2;
  return { pairs: total("pairs"), falseMatches: total("matches"), rateLowerBound, rateUpperBound };
}

/** Often a few pictures cause most false matches, and the variance then rests on those few (Satterthwaite's rule). */
export function falseMatchInterval({ groups }: Retrieval, rate: number) {
  const moment = (power: number) => sumBy(groups, ({ matches, pairs }) => (matches - rate * pairs) ** power);
  return falseMatchBounds(groups, widening(moment(2) ** 2 / moment(4) || 1));
}

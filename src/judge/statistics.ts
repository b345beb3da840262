import betaQuantile from "@stdlib/stats-base-dists-beta-quantile";
import type { Histogram } from "../kernels/pairs.ts";

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The chance that a copy scores above a pair of different images; a tie counts half. */
export function areaUnderCurve(copies: readonly number[], pairs: Histogram): number {
  let bin = 0;
  let below = 0;
  let wins = 0;
  for (const score of Float64Array.from(copies).sort()) {
    for (; bin < pairs.length && pairs[bin]![0] < score; bin++) below += pairs[bin]![1];
    wins += below + (pairs[bin]?.[0] === score ? pairs[bin]![1] / 2 : 0);
  }
  return wins / (copies.length * sum(pairs.map(([, count]) => count)));
}

/**
 * A one-sided 95% bound on the false-match rate, from the number of matches that each image has. Pairs that share an
 * image are not independent, so Clopper and Pearson's bound is taken at the number of independent pairs that would
 * give the jackknife's variance over images (Korn and Graubard's effective sample size).
 */
export function falseMatchBound(matchesByImage: readonly number[]): number {
  const images = matchesByImage.length;
  const pairs = (images * (images - 1)) / 2;
  const rate = sum(matchesByImage) / 2 / pairs;
  if (rate === 1) return 1;
  const spread = sum(matchesByImage.map((matches) => (matches - rate * (images - 1)) ** 2));
  const variance = (4 * spread) / (images * (images - 1) * (images - 2) ** 2);
  // With no match there is no spread to measure; for rare matches the jackknife tends to half the pairs.
  const effective = Math.min(Math.max(1, pairs / 2), variance > 0 ? (rate * (1 - rate)) / variance : pairs);
  return betaQuantile(0.95, rate * effective + 1, (1 - rate) * effective);
}

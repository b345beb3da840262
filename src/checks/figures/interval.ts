import betaQuantile from "@stdlib/stats-base-dists-beta-quantile";
import { sum } from "es-toolkit";
import type { DifferentPairs } from "../../measure/counts.ts";

const TAIL = 0.025;

export interface Bounds {
  low: number;
  high: number;
}

/** For rare matches, the jackknife below finds the pairs worth half as many independent ones. */
const MIN_DESIGN_EFFECT = 2;

/**
 * A 95% interval for the false-match rate. Pairs that share an image are not independent, so Clopper and
 * Pearson's bounds are taken at the number of independent pairs that would give the jackknife's variance over groups
 * (Korn and Graubard's effective sample size). `widening` multiplies that variance.
 */
export function falseMatchBounds(groups: DifferentPairs["groups"], widening = 1): Bounds {
  const { length } = groups;
  const pairs = sum(groups.map((group) => group.pairs)) / 2;
  const rate = sum(groups.map((group) => group.matches)) / 2 / pairs;
  const spread = sum(groups.map((group) => (group.matches - rate * group.pairs) ** 2));
  const variance = ((spread / pairs ** 2) * length * (length - 1)) / (length - 2) ** 2;
  const most = Math.max(1, Math.min(pairs, (length * (length - 1)) / 2) / MIN_DESIGN_EFFECT);
  return shareBounds(rate, variance * widening, most);
}

/** Clopper and Pearson's bounds for a share, at the sample size that would give its variance, but at `most` that. */
export function shareBounds(rate: number, variance: number, most: number): Bounds {
  const effective = variance > 0 ? Math.max(1, Math.min(most, (rate * (1 - rate)) / variance)) : most;
  const [matches, others] = [rate * effective, (1 - rate) * effective];
  return {
    low: rate === 0 ? 0 : betaQuantile(TAIL, matches, others + 1),
    high: rate === 1 ? 1 : betaQuantile(1 - TAIL, matches + 1, others),
  };
}

/** The number of images whose pairs come to `pairs`. */
export function imagesFor(pairs: number): number {
  return Math.ceil((1 + Math.sqrt(1 + 8 * pairs)) / 2);
}

/** The pairs that it takes, with no match among them, to bring the upper bound down to `rate`. */
export function pairsToBound(rate: number): number {
  return (MIN_DESIGN_EFFECT * -Math.log(TAIL)) / rate;
}

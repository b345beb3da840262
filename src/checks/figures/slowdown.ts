import betaQuantile from "@stdlib/stats-base-dists-beta-quantile";
import { mean, sumBy } from "es-toolkit";
import type { Round, Slowdown } from "../../results/cost.ts";

/** Timing looks at the interval up to five times, and stops once it settles the check. Hence 99%, and not 95%. */
const ALPHA = 0.01;

/**
 * The geometric mean of the rounds' ratios, with Student's interval on their logarithms. Load on the machine slows both
 * sides of a round alike, so it widens the interval without moving it. Needs at least two rounds.
 */
export function slowdownOf(rounds: Round[]): Slowdown {
  const logs = rounds.map(({ before, after }) => Math.log(after / before));
  const [centre, freedom] = [mean(logs), logs.length - 1];
  const standardError = Math.sqrt(sumBy(logs, (log) => (log - centre) ** 2) / freedom / logs.length);
  // If t follows Student's distribution, freedom / (freedom + t²) follows this beta distribution.
  const t = Math.sqrt(freedom / betaQuantile(ALPHA, freedom / 2, 0.5) - freedom);
  const margin = t * standardError;
  return { ratio: Math.exp(centre), low: Math.exp(centre - margin), high: Math.exp(centre + margin) };
}

export function judgeSlowdown({ low, high }: Slowdown, limit: number): "pass" | "fail" | "inconclusive" {
  return low > limit ? "fail" : high <= limit ? "pass" : "inconclusive";
}

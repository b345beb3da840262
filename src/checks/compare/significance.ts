import binomialCdf from "@stdlib/stats-base-dists-binomial-cdf";
import tCdf from "@stdlib/stats-base-dists-t-cdf";
import { mean, sum } from "es-toolkit";

/** With fewer changed matches than this, a sign test's p-value is above 1%. */
const MIN_CHANGED_MATCHES = 7;

/**
 * The one-sided p-value of a paired t-test, in the direction in which the mean difference lies. Values that are
 * multiples of a `step` can all be equal by chance, so their variance is taken to be at least one step squared.
 */
export function tTest(differences: readonly number[], step = 0): number {
  const { length } = differences;
  const centre = mean(differences);
  const variance = sum(differences.map((value) => (value - centre) ** 2)) / (length - 1);
  const error = Math.sqrt(Math.max(variance, step ** 2) / length);
  if (error === 0) return centre === 0 ? 0.5 : 0;
  return tCdf(-Math.abs(centre) / error, length - 1);
}

/** The same for matches, which are 0 or 1: McNemar's exact test. */
export function signTest(differences: readonly number[]): number {
  const up = differences.filter((value) => value > 0).length;
  const down = differences.filter((value) => value < 0).length;
  // When every fixture went the same way, a small sample must not make that impossible to report.
  if (Math.max(up, down) === differences.length) return 0;
  return up + down === 0 ? 0.5 : binomialCdf(Math.min(up, down), up + down, 0.5);
}

/** Whether `signTest` could give a significant result, were all the changes to go one way. */
export function canBeSignificant(differences: readonly number[]): boolean {
  return differences.filter(Boolean).length >= Math.min(MIN_CHANGED_MATCHES, differences.length);
}

import binomialCdf from "@stdlib/stats-base-dists-binomial-cdf";
import tCdf from "@stdlib/stats-base-dists-t-cdf";
import { mean, sum } from "es-toolkit";

/** The one-sided p-value of a paired t-test, in the direction in which the mean difference lies. */
export function tTest(differences: readonly number[]): number {
  const { length } = differences;
  const centre = mean(differences);
  const error = Math.sqrt(sum(differences.map((value) => (value - centre) ** 2)) / (length - 1) / length);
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

import binomialCdf from "@stdlib/stats-base-dists-binomial-cdf";
import tCdf from "@stdlib/stats-base-dists-t-cdf";
import { mean, sum } from "es-toolkit";

/** With fewer changed matches than this, a sign test's p-value is above 1%. */
const MIN_CHANGED_MATCHES = 7;

export function sampleVariance(values: readonly number[]): number {
  const centre = mean(values);
  return sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1);
}

/**
 * The one-sided p-value of a paired t-test, in the direction in which the mean difference lies. Values that are
 * multiples of a `step` can all be equal by chance, so their variance is taken to be at least one step squared.
 */
export function tTest(differences: readonly number[], step = 0): number {
  const { length } = differences;
  const centre = mean(differences);
  const error = Math.sqrt(Math.max(sampleVariance(differences), step ** 2) / length);
  if (error === 0) return centre === 0 ? 0.5 : 0;
  return tCdf(-Math.abs(centre) / error, length - 1);
}

/** A t-test of whether the mean difference is beyond a `margin`, and not only beyond zero. */
export function tTestBeyond(differences: readonly number[], margin: number): number {
  const centre = mean(differences);
  return Math.abs(centre) <= margin ? 0.5 : tTest(differences.map((value) => value - Math.sign(centre) * margin));
}

/** The same for matches, which are 0 or 1: McNemar's exact test. It forgives changes in a share `margin` of them. */
export function signTest(differences: readonly number[], margin = 0): number {
  const { more, fewer } = changedMatches(differences, margin);
  // When every fixture went the same way, a small sample must not make that impossible to report.
  if (more === differences.length) return 0;
  return more + fewer === 0 ? 0.5 : binomialCdf(fewer, more + fewer, 0.5);
}

/** Whether `signTest` could give a significant result, were all the changes to go one way. */
export function canBeSignificant(differences: readonly number[], margin: number): boolean {
  const { more, fewer } = changedMatches(differences, margin);
  return more + fewer >= Math.min(MIN_CHANGED_MATCHES, differences.length);
}

/** How many matches changed in the commoner direction, less those that are forgiven, and how many in the other. */
function changedMatches(differences: readonly number[], margin: number) {
  const up = differences.filter((value) => value > 0).length;
  const down = differences.filter((value) => value < 0).length;
  const fewer = Math.min(up, down);
  return { more: Math.max(fewer, Math.max(up, down) - Math.floor(margin * differences.length)), fewer };
}

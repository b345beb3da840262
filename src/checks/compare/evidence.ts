import normalQuantile from "@stdlib/stats-base-dists-normal-quantile";
import { mean } from "es-toolkit";
import type { Change } from "../../results/comparison.ts";
import type { Both } from "./pairing.ts";
import { canBeSignificant, sampleVariance } from "./significance.ts";

/** With fewer fixtures no test can tell a change from noise, so the tolerance alone decides. */
export const MIN_FIXTURES = 3;

/** The share of runs in which an equally good hasher may be called worse. */
const BUDGET = 0.05;

/** A fall of this size is worth a reader's attention even if it may be noise. */
const LARGE_FALL = 0.1;

/** A figure on both sides, before a verdict is given. */
export interface Evidence<Figure = Change["figure"]> extends Both<number> {
  figure: Figure;
  /** Absent with too few fixtures. */
  p?: number;
  /** Its share of the budget, relative to the run's other tests. */
  weight: number;
  riseIsBad?: boolean;
  /** How much it changed for each fixture, if it is a mean over the fixtures. */
  differences?: number[];
}

export function evidenceOf<const Figure = Change["figure"]>(
  figure: Figure,
  values: Both<number[]>,
  test: (differences: number[]) => number,
  weight: number,
): Evidence<Figure> {
  const differences = values.after.map((value, index) => value - values.before[index]!);
  return {
    figure,
    before: mean(values.before),
    after: mean(values.after),
    ...(differences.length >= MIN_FIXTURES && { p: test(differences) }),
    // A figure that did not move on any fixture cannot raise an alarm, so it leaves the budget to those that can.
    weight: differences.some((difference) => difference !== 0) ? weight : 0,
    differences,
  };
}

/**
 * Shares `weight` among those sign tests in which enough matches changed to be significant at all. The others cannot
 * raise an alarm, so they need no budget (Tarone's rule).
 */
export function shareAmongSignTests(tests: Evidence[], weight: number, margin: number): Evidence[] {
  const eligible = new Set(tests.filter(({ differences }) => canBeSignificant(differences!, margin)));
  return tests.map((each) => ({ ...each, weight: eligible.has(each) ? weight / eligible.size : 0 }));
}

/** Bonferroni's rule with weights: `totalWeight` is that of all tests of the run. */
export function decide<Figure>(
  evidence: Evidence<Figure>,
  totalWeight: number,
  tolerance: number,
): Omit<Change, "figure"> & { figure: Figure } {
  const { weight, riseIsBad, p, differences, ...figures } = evidence;
  const alpha = weight > 0 ? (BUDGET * weight) / totalWeight : 0;
  const gain = (figures.after - figures.before) * (riseIsBad ? -1 : 1);
  const real = p === undefined || p <= alpha;
  const verdict = Math.abs(gain) <= tolerance + 1e-12 ? "same" : !real ? "unclear" : gain < 0 ? "worse" : "better";
  const unsettled = verdict === "unclear" && gain <= 1e-12 - LARGE_FALL && differences;
  return {
    ...figures,
    verdict,
    ...(p !== undefined && { p, alpha }),
    ...(unsettled && { fixturesNeeded: fixturesToSettle(differences, alpha || BUDGET / 10, tolerance) }),
  };
}

/** The number of fixtures with which a test at `alpha` would confirm a change like this one four times in five. */
function fixturesToSettle(differences: number[], alpha: number, tolerance: number): number {
  const change = mean(differences);
  const variance = sampleVariance(differences);
  const deviations = normalQuantile(1 - alpha, 0, 1) + normalQuantile(0.8, 0, 1);
  return Math.max(
    differences.length + 1,
    Math.ceil((deviations ** 2 * variance) / (Math.abs(change) - tolerance) ** 2),
  );
}

import { mean } from "es-toolkit";
import type { Change } from "../../results/comparison.ts";
import type { Both } from "./pairing.ts";

/** Below this many fixtures a paired test could miss nearly anything, so the tolerance alone decides. */
export const MIN_FIXTURES = 10;

/** The share of runs in which an equally good hasher may be called worse. */
const BUDGET = 0.05;

/** A figure on both sides, before a verdict is given. */
export interface Evidence extends Both<number> {
  figure: Change["figure"];
  /** Absent with too few fixtures. */
  p?: number;
  /** Its share of the budget, relative to the run's other tests. */
  weight: number;
  riseIsBad?: boolean;
}

export function evidenceOf(
  figure: Change["figure"],
  values: Both<number[]>,
  test: (differences: number[]) => number,
  weight: number,
): Evidence {
  const differences = values.after.map((value, index) => value - values.before[index]!);
  return {
    figure,
    before: mean(values.before),
    after: mean(values.after),
    ...(differences.length >= MIN_FIXTURES ? { p: test(differences) } : {}),
    // A figure that did not move on any fixture cannot raise an alarm, so it leaves the budget to those that can.
    weight: differences.some((difference) => difference !== 0) ? weight : 0,
  };
}

/** Bonferroni's rule with weights: `totalWeight` is that of all tests of the run. */
export function decide({ weight, riseIsBad, p, ...figures }: Evidence, totalWeight: number, tolerance: number): Change {
  const alpha = weight > 0 ? (BUDGET * weight) / totalWeight : 0;
  const gain = (figures.after - figures.before) * (riseIsBad ? -1 : 1);
  const real = p === undefined || p <= alpha;
  const verdict = Math.abs(gain) <= tolerance + 1e-12 ? "same" : !real ? "unclear" : gain < 0 ? "worse" : "better";
  return { ...figures, verdict, ...(p === undefined ? {} : { p, alpha }) };
}

export const isErrorRate = (figure: Change["figure"]) => figure === "equalErrorRate";

/** Whether a figure moved the bad way by more than the tolerance, but possibly by chance. */
export function mayBeWorse({ verdict, before, after }: Omit<Change, "figure">, riseIsBad = false): boolean {
  return verdict === "unclear" && after > before === riseIsBad;
}

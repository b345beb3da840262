import type { CaseResult, CurveResult, Failure } from "../../results/results.ts";
import type { Case } from "../../spec/spec.ts";
import { quote } from "../../support/text.ts";
import { besideLimit } from "../words.ts";

/** A strength holds when at least this share of the copies match, unless the test says otherwise. */
export const DEFAULT_HOLDING_RATE = 0.95;

/** The index of the first point that does not hold, or -1. */
export function firstBreak(points: { matchRate: number }[], required: number): number {
  return points.findIndex(({ matchRate }) => matchRate < required);
}

/** The last point before the first that fails. A curve may recover later, as a rotation's does; that does not count. */
export function breakingPoint(points: { value: number; matchRate: number }[], required: number): number | undefined {
  const broken = firstBreak(points, required);
  return points[(broken < 0 ? points.length : broken) - 1]?.value;
}

/** `results` are those of `cases`, which are one hasher's. */
export function judgeCurves(
  hasher: string,
  cases: Case[],
  results: CaseResult[],
): { curves: CurveResult[]; failures: Failure[] } {
  const failures: Failure[] = [];
  const curves = runsOfPoints(cases).map((indexes): CurveResult => {
    const { test, curve } = cases[indexes[0]!]!;
    const { id, parameter, unit = "", holdsTo: wanted, matchRate: required = DEFAULT_HOLDING_RATE } = curve!;
    const points = indexes.map((index) => {
      const { id, mean, matchRate } = results[index]!;
      return { value: cases[index]!.curve!.value, case: id, mean, matchRate };
    });
    const holdsTo = breakingPoint(points, required);
    const broken = firstBreak(points, required);
    const failed =
      wanted !== undefined && broken >= 0 && broken <= points.findIndex(({ value }) => value === wanted.limit);
    if (failed) {
      const { value, matchRate, case: at } = points[broken]!;
      const [got, must] = besideLimit(matchRate, required);
      const message =
        `${quote(hasher)} on ${quote(id)} ${holdsTo === undefined ? "holds nowhere" : `holds to ${holdsTo}${unit}`}, expected ${wanted.limit}${unit}. ` +
        `At ${value}${unit} ${got} of the copies match, and ${must} must.`;
      failures.push({ kind: "expectation", hasher, case: at, check: id, line: wanted.line, message });
    }
    return {
      id,
      ...(test === undefined ? {} : { test }),
      parameter,
      unit,
      outcome: wanted ? (failed ? "fail" : "pass") : "ungated",
      required,
      ...(holdsTo === undefined ? {} : { holdsTo }),
      ...(wanted ? { limit: wanted.limit } : {}),
      points,
    };
  });
  return { curves, failures };
}

/** The indexes of each curve's cases. Two tests in a row may draw the same curve; each keeps its own. */
export function runsOfPoints(cases: Case[]): number[][] {
  const runs: number[][] = [];
  const identity = ({ test, curve }: Case) => JSON.stringify([test, curve?.id, curve?.holdsTo]);
  for (const [index, each] of cases.entries()) {
    if (!each.curve) continue;
    const run = runs.at(-1) ?? [];
    const [earlier, last] = [run.at(-2), run.at(-1)].map((at) => cases[at ?? -1]?.curve?.value);
    const step = each.curve.value - (last ?? Number.NaN);
    const onward = step !== 0 && (earlier === undefined || step * (last! - earlier) > 0);
    if (run.at(-1) === index - 1 && identity(cases[index - 1]!) === identity(each) && onward) run.push(index);
    else runs.push([index]);
  }
  return runs;
}

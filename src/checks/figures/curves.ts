// A curve is a test with a range: its points are cases, from the weakest edit to the strongest.

import { pick } from "es-toolkit";
import type { CaseResult, CurveResult } from "../../results/results.ts";
import type { Case, CurvePoint } from "../../spec/tests.ts";

/** A point holds when at least this share of the copies match, unless the test says otherwise. */
export const DEFAULT_HOLDING_RATE = 0.95;

/** The spec's cases as curves. `required` is the match rate at which a point holds. */
export interface PlannedCurve extends Omit<CurvePoint, "value" | "matchRate"> {
  test?: string;
  hashers: string[];
  required: number;
  points: { value: number; case: string }[];
}

/** The meaning of `holds-to`: every point up to that value must reach the required match rate. */
export function pointsThatMustHold<Point extends { value: number }>(points: Point[], limit?: number): Point[] {
  return points.slice(0, points.findIndex(({ value }) => value === limit) + 1);
}

/** The index of the first point that does not hold, or -1. */
export function firstBreak(points: { matchRate: number }[], required: number): number {
  return points.findIndex(({ matchRate }) => matchRate < required);
}

/** The last point before the first that fails. A curve may recover later, as a rotation's does; that does not count. */
export function breakingPoint(points: { value: number; matchRate: number }[], required: number): number | undefined {
  const broken = firstBreak(points, required);
  return points[(broken < 0 ? points.length : broken) - 1]?.value;
}

export function curveFigures(curve: PlannedCurve, cases: Map<string, CaseResult>): CurveResult {
  const { id, test, parameter, unit = "", required } = curve;
  const points = curve.points.map((point) => ({ ...point, ...pick(cases.get(point.case)!, ["mean", "matchRate"]) }));
  const [holdsTo, limit] = [breakingPoint(points, required), curve.holdsTo?.limit];
  const holds = firstBreak(pointsThatMustHold(points, limit), required) < 0;
  return {
    id,
    ...(test !== undefined && { test }),
    parameter,
    unit,
    outcome: limit === undefined ? "ungated" : holds ? "pass" : "fail",
    required,
    ...(holdsTo !== undefined && { holdsTo }),
    ...(limit !== undefined && { limit }),
    points,
  };
}

/** Two consecutive tests may have the same curve id. A new curve starts where the values stop moving in one direction. */
export function curvesOf(cases: Case[]): PlannedCurve[] {
  const curves: PlannedCurve[] = [];
  const identity = (each?: Case) => JSON.stringify([each?.test, each?.curve?.id, each?.curve?.holdsTo]);
  for (const [index, { id, test, hashers, curve }] of cases.entries()) {
    if (!curve) continue;
    const { value, matchRate: required = DEFAULT_HOLDING_RATE, ...shared } = curve;
    const points = identity(cases[index - 1]) === identity(cases[index]) ? curves.at(-1)!.points : [];
    const [earlier, last] = [points.at(-2)?.value, points.at(-1)?.value ?? value];
    const continues = earlier === undefined ? value !== last : (value - last) * (last - earlier) > 0;
    if (continues) points.push({ value, case: id });
    else curves.push({ ...shared, test, hashers, required, points: [{ value, case: id }] });
  }
  return curves;
}

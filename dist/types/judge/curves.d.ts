import type { CaseResult, CurveResult, Failure } from "../results/results.ts";
import type { Case } from "../spec/spec.ts";
/** A strength holds when at least this share of the copies match, unless the test says otherwise. */
export declare const DEFAULT_HOLDING_RATE = 0.95;
/** The index of the first point that does not hold, or -1. */
export declare function firstBreak(points: {
    matchRate: number;
}[], required: number): number;
/** The last point before the first that fails. A curve may recover later, as a rotation's does; that does not count. */
export declare function breakingPoint(points: {
    value: number;
    matchRate: number;
}[], required: number): number | undefined;
/** `results` are those of `cases`, which are one hasher's. */
export declare function judgeCurves(hasher: string, cases: Case[], results: CaseResult[]): {
    curves: CurveResult[];
    failures: Failure[];
};
/** The indexes of each curve's cases. Two tests in a row may draw the same curve; each keeps its own. */
export declare function runsOfPoints(cases: Case[]): number[][];

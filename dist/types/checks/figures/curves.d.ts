import type { CaseResult, CurveResult } from "../../results/results.ts";
import type { Case, CurvePoint } from "../../spec/tests.ts";
/** A point holds when at least this share of the copies match, unless the test says otherwise. */
export declare const DEFAULT_HOLDING_RATE = 0.95;
/** The spec's cases as curves. `required` is the match rate at which a point holds. */
export interface PlannedCurve extends Omit<CurvePoint, "value" | "matchRate"> {
    test?: string;
    hashers: string[];
    required: number;
    points: {
        value: number;
        case: string;
    }[];
}
/** The meaning of `holds-to`: every point up to that value must reach the required match rate. */
export declare function pointsThatMustHold<Point extends {
    value: number;
}>(points: Point[], limit?: number): Point[];
/** The index of the first point that does not hold, or -1. */
export declare function firstBreak(points: {
    matchRate: number;
}[], required: number): number;
/** The last point before the first that fails. A curve may recover later, as a rotation's does; that does not count. */
export declare function breakingPoint(points: {
    value: number;
    matchRate: number;
}[], required: number): number | undefined;
export declare function curveFigures(curve: PlannedCurve, cases: Map<string, CaseResult>): CurveResult;
/** Two consecutive tests may have the same curve id. A new curve starts where the values stop moving in one direction. */
export declare function curvesOf(cases: Case[]): PlannedCurve[];

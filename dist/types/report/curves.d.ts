import type { CurveResult } from "../results/results.ts";
export declare function describeCurve({ holdsTo, unit, required, points, limit }: CurveResult): string;
/** The match rate along a curve, one block a point. */
export declare function sparkline({ points }: CurveResult): string;

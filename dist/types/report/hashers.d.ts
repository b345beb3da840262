import type { CurveResult, HasherResult } from "../results/results.ts";
export declare function describeHasher(hasher: HasherResult): string;
/** The match rate along a curve, as one block character for each point. */
export declare function sparkline({ points }: CurveResult): string;

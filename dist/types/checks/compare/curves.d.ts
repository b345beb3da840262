import type { Comparison } from "../../results/comparison.ts";
import { type Paired } from "./pairing.ts";
/**
 * Each breaking point on both sides, from the points and fixtures that they share. One copy more or less can move it,
 * so it counts as worse or better only when a case between the two is.
 */
export declare function compareCurves({ hashers }: Paired, cases: Comparison["cases"]): Comparison["curves"];

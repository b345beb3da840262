import type { Histogram } from "../kernels/pairs.ts";
export declare function sum(values: readonly number[]): number;
export declare function mean(values: readonly number[]): number;
/** The chance that a copy scores above a pair of different images; a tie counts half. */
export declare function areaUnderCurve(copies: readonly number[], pairs: Histogram): number;
/**
 * A one-sided 95% bound on the false-match rate, from the number of matches that each image has. Pairs that share an
 * image are not independent, so Clopper and Pearson's bound is taken at the number of independent pairs that would
 * give the jackknife's variance over images (Korn and Graubard's effective sample size).
 */
export declare function falseMatchBound(matchesByImage: readonly number[]): number;

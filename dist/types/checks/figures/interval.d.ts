import type { DifferentPairs } from "../../measure/counts.ts";
export interface Bounds {
    low: number;
    high: number;
}
/**
 * A 95% interval for the false-match rate. Pairs that share an image are not independent, so Clopper and
 * Pearson's bounds are taken at the number of independent pairs that would give the jackknife's variance over groups
 * (Korn and Graubard's effective sample size). `widening` multiplies that variance.
 */
export declare function falseMatchBounds(groups: DifferentPairs["groups"], widening?: number): Bounds;
/** Clopper and Pearson's bounds for a share, at the sample size that would give its variance, but at `most` that. */
export declare function shareBounds(rate: number, variance: number, most: number): Bounds;
/** The number of images whose pairs come to `pairs`. */
export declare function imagesFor(pairs: number): number;
/** The pairs that it takes, with no match among them, to bring the upper bound down to `rate`. */
export declare function pairsToBound(rate: number): number;

import { type Histogram } from "../../results/histogram.ts";
export interface Ranking {
    auc: number;
    equalErrorRate: number;
    averagePrecision: number;
    recallAtPrecision: number;
}
/**
 * How well one threshold can tell copies from different images. For precision, each copy is thought of as looked up
 * among all `images`: it has one right answer and `images` - 1 wrong ones, whose scores are spread as the pairs' are.
 */
export declare function rank(copies: Histogram, different: Histogram, images: number, targetPrecision: number): Ranking;
/** The same, where each pair of different images counts for `weight` wrong answers. */
export declare function rankWeighted(copies: Histogram, different: Histogram, weight: number, targetPrecision: number): Ranking;
/** What one pair of different images counts for, beside one copy. */
export declare function pairWeight(copies: number, pairs: number, images: number): number;

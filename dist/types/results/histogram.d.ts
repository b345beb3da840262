/** Every similarity that occurs, from the lowest up, and how often. */
export type Histogram = [similarity: number, count: number][];
/** Sums the counts of equal similarities. A count may be negative; a sum that is not positive is left out. */
export declare function histogramOf(entries: Iterable<readonly [number, number]>): Histogram;
export declare function tallyOf(values: readonly number[]): Histogram;
export declare function without(whole: Histogram, part: Histogram): Histogram;
/** The number of scores at or above `threshold`, or of all scores if it is omitted. */
export declare function countFrom(histogram: Histogram, threshold?: number): number;
export declare function meanOf(histogram: Histogram, term?: (similarity: number) => number): number;
/** The highest similarity to reject so that at most `allowed` scores match. Undefined if all scores may match. */
export declare function cutOff(histogram: Histogram, allowed: number): number | undefined;
/** The similarity `step / steps`, cut to decimals that a person can type and that admit the same scores. */
export declare function thresholdOfStep(step: number, steps: number): number;
/** Builds a histogram from an array with one count for each bin. Empty bins are left out. */
export declare function histogramOfBins(counts: Float64Array, similarityOf: (bin: number) => number): Histogram;
/** Rounds a similarity down to three decimals, as results store the histograms of a metric that is not exact. */
export declare const toStoredBin: (similarity: number) => number;

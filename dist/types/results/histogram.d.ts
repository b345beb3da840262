/** Every similarity that occurs, from the lowest up, and how often. */
export type Histogram = [similarity: number, count: number][];
/** Equal similarities are added up, and those that come to nothing are left out. Counts may be negative. */
export declare function histogramOf(entries: Iterable<readonly [number, number]>): Histogram;
export declare function tallyOf(values: readonly number[]): Histogram;
export declare function without(whole: Histogram, part: Histogram): Histogram;
/** How many reach `threshold`; without one, how many there are. */
export declare function countFrom(histogram: Histogram, threshold?: number): number;
export declare function meanOf(histogram: Histogram, term?: (similarity: number) => number): number;
/** The highest similarity that must be rejected so that at most `allowed` remain above; none if all may. */
export declare function cutOff(histogram: Histogram, allowed: number): number | undefined;

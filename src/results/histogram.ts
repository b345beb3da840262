/** Every similarity that occurs, from the lowest up, and how often. */
export type Histogram = [similarity: number, count: number][];

/** Sums the counts of equal similarities. A count may be negative; a sum that is not positive is left out. */
export function histogramOf(entries: Iterable<readonly [number, number]>): Histogram {
  const counts = new Map<number, number>();
  for (const [similarity, count] of entries) counts.set(similarity, (counts.get(similarity) ?? 0) + count);
  return [...counts].filter(([, count]) => count > 0).sort(([a], [b]) => a - b);
}

export function tallyOf(values: readonly number[]): Histogram {
  return histogramOf(values.map((value) => [value, 1]));
}

export function without(whole: Histogram, part: Histogram): Histogram {
  return histogramOf([...whole, ...part.map(([similarity, count]) => [similarity, -count] as const)]);
}

/** The number of scores at or above `threshold`, or of all scores if it is omitted. */
export function countFrom(histogram: Histogram, threshold = Number.NEGATIVE_INFINITY): number {
  return histogram.reduce((total, [similarity, count]) => total + (similarity >= threshold ? count : 0), 0);
}

export function meanOf(histogram: Histogram, term = (similarity: number) => similarity): number {
  return histogram.reduce((total, [similarity, count]) => total + term(similarity) * count, 0) / countFrom(histogram);
}

/** The highest similarity to reject so that at most `allowed` scores match. Undefined if all scores may match. */
export function cutOff(histogram: Histogram, allowed: number): number | undefined {
  let above = 0;
  for (const [similarity, count] of histogram.toReversed()) {
    above += count;
    if (above > allowed + 1e-9) return similarity;
  }
  return undefined;
}

/** The similarity `step / steps`, cut to decimals that a person can type and that admit the same scores. */
export function thresholdOfStep(step: number, steps: number): number {
  const scale = 10 ** Math.ceil(Math.log10(steps));
  return Math.floor((step * scale) / steps) / scale;
}

/** Builds a histogram from an array with one count for each bin. Empty bins are left out. */
export function histogramOfBins(counts: Float64Array, similarityOf: (bin: number) => number): Histogram {
  const histogram: Histogram = [];
  for (let bin = 0; bin < counts.length; bin++) if (counts[bin]! > 0) histogram.push([similarityOf(bin), counts[bin]!]);
  return histogram;
}

/** Rounds a similarity down to three decimals, as results store the histograms of a metric that is not exact. */
export const toStoredBin = (similarity: number) => Math.floor(similarity * 1000 + 1e-6) / 1000;

/** Every similarity that occurs, from the lowest up, and how often. */
export type Histogram = [similarity: number, count: number][];

/** Equal similarities are added up, and those that come to nothing are left out. Counts may be negative. */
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

/** How many reach `threshold`; without one, how many there are. */
export function countFrom(histogram: Histogram, threshold = Number.NEGATIVE_INFINITY): number {
  return histogram.reduce((total, [similarity, count]) => total + (similarity >= threshold ? count : 0), 0);
}

export function meanOf(histogram: Histogram, term = (similarity: number) => similarity): number {
  return histogram.reduce((total, [similarity, count]) => total + term(similarity) * count, 0) / countFrom(histogram);
}

/** The highest similarity that must be rejected so that at most `allowed` remain above; none if all may. */
export function cutOff(histogram: Histogram, allowed: number): number | undefined {
  let above = 0;
  for (const [similarity, count] of histogram.toReversed()) {
    above += count;
    if (above > allowed + 1e-9) return similarity;
  }
  return undefined;
}

/** From an array of counts. Empty bins are left out. */
export function histogramOfBins(counts: Float64Array, similarityOf: (bin: number) => number): Histogram {
  const histogram: Histogram = [];
  for (let bin = 0; bin < counts.length; bin++) if (counts[bin]! > 0) histogram.push([similarityOf(bin), counts[bin]!]);
  return histogram;
}

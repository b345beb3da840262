// The arithmetic behind the slider, the histograms and the ROC curve. A step is a bit, or a thousandth of a cosine.
import { countFrom, type Histogram } from "../../results/histogram.ts";

interface Point {
  x: number;
  y: number;
}

export const stepsOf = (bits: number | undefined) => bits ?? 1000;

/** The lowest step that reaches a similarity. */
export const stepAt = (similarity: number, steps: number) => Math.ceil(similarity * steps - 1e-9);

/** A short number for the spec that draws the line at this step. */
export function thresholdAt(step: number, steps: number): number {
  const scale = 10 ** (Math.ceil(Math.log10(steps)) + 1);
  return Math.floor((step * scale) / steps) / scale;
}

/** The share in each bar, as a stair over the bars' left edges and the right edge of the last. */
export function stairOf(histogram: Histogram, steps: number): Point[] {
  // An even width, because a hash with a fixed number of ones has only even distances.
  const width = 2 * Math.ceil(steps / 128);
  const total = countFrom(histogram);
  // Counted down from identical, so that the last bar ends there.
  const bars: number[] = [];
  for (const [similarity, count] of histogram) {
    const bar = Math.floor((steps - stepAt(similarity, steps)) / width);
    bars[bar] = (bars[bar] ?? 0) + count / total;
  }
  const first = bars.findIndex(Boolean);
  const edge = (bar: number) => Math.min(1, (steps + 0.5 - bar * width) / steps);
  const stair = Array.from(bars, (y = 0, bar) => ({ x: edge(bar + 1), y }))
    .slice(first)
    .reverse();
  return [{ x: edge(bars.length), y: 0 }, ...stair, { x: edge(first), y: 0 }];
}

/** The false-match rate and the recall at every threshold that makes a difference, from the strictest down. */
export function rocOf(copies: Histogram, different: Histogram): Point[] {
  const [allCopies, allPairs] = [countFrom(copies), countFrom(different)];
  const [copiesAt, pairsAt] = [new Map(copies), new Map(different)];
  let [caught, mistaken] = [0, 0];
  return [...new Set([...copiesAt.keys(), ...pairsAt.keys()])]
    .sort((a, b) => b - a)
    .map((similarity) => {
      caught += copiesAt.get(similarity) ?? 0;
      mistaken += pairsAt.get(similarity) ?? 0;
      return { x: mistaken / allPairs, y: caught / allCopies };
    });
}

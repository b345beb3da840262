// The arithmetic for the threshold slider, the histograms and the ROC curve. A step is one bit, or 0.001 of a cosine.
import { countFrom, type Histogram, thresholdOfStep } from "../../results/histogram.ts";
import type { DistinctView, HasherView } from "./view.ts";

interface Point {
  x: number;
  y: number;
}

export const stepsOf = (bits: number | undefined) => bits ?? 1000;

/** The lowest step whose similarity is at least `similarity`. */
export const stepAt = (similarity: number, steps: number) => Math.ceil(similarity * steps - 1e-9);

/**
 * The figures at one step of the slider. Many thresholds make the same cut, so the page names it by just one: the
 * spec's or the advised one if they are among them, and otherwise one that is short enough to type.
 */
export function cutAt(step: number, hasher: HasherView, distinct: DistinctView) {
  const { histograms, advised, falseMatches, copiesFound } = distinct;
  const steps = stepsOf(hasher.bits);
  // The spec's cosine may lie between two steps, where the histograms cannot tell what matches.
  if (step === stepAt(hasher.threshold, steps))
    return { origin: "spec" as const, threshold: hasher.threshold, copiesFound, falseMatches };
  const isAdvised = advised !== undefined && step === stepAt(advised.threshold, steps);
  const { copies, different } = histograms;
  return {
    origin: isAdvised ? ("advice" as const) : ("other" as const),
    threshold: isAdvised ? advised.threshold : thresholdOfStep(step, steps),
    copiesFound: copies.length > 0 ? countFrom(copies, step / steps) / countFrom(copies) : undefined,
    falseMatches: countFrom(different, step / steps),
  };
}

/** A histogram's outline for a stepped chart: each bar's left edge and share, and then the last bar's right edge. */
export function barOutlineOf(histogram: Histogram, steps: number): Point[] {
  // A bar spans an even number of steps, because a hash with a fixed number of ones has only even distances.
  const width = 2 * Math.ceil(steps / 128);
  const total = countFrom(histogram);
  // Bars are numbered down from a similarity of 1, so that the rightmost bar ends exactly there.
  const bars: number[] = [];
  for (const [similarity, count] of histogram) {
    const bar = Math.floor((steps - stepAt(similarity, steps)) / width);
    bars[bar] = (bars[bar] ?? 0) + count / total;
  }
  const first = bars.findIndex(Boolean);
  const edge = (bar: number) => Math.min(1, (steps + 0.5 - bar * width) / steps);
  const outline = Array.from(bars, (y = 0, bar) => ({ x: edge(bar + 1), y }))
    .slice(first)
    .reverse();
  return [{ x: edge(bars.length), y: 0 }, ...outline, { x: edge(first), y: 0 }];
}

/** The false-match rate and the recall at every threshold that changes either of them, strictest first. */
export function rocOf(copies: Histogram, different: Histogram): Point[] {
  const [allCopies, allPairs] = [countFrom(copies), countFrom(different)];
  const [copiesAt, pairsAt] = [new Map(copies), new Map(different)];
  let [copyMatches, falseMatches] = [0, 0];
  return [...new Set([...copiesAt.keys(), ...pairsAt.keys()])]
    .sort((a, b) => b - a)
    .map((similarity) => {
      copyMatches += copiesAt.get(similarity) ?? 0;
      falseMatches += pairsAt.get(similarity) ?? 0;
      return { x: falseMatches / allPairs, y: copyMatches / allCopies };
    });
}

import { sumBy } from "es-toolkit";
import { LRUCache } from "lru-cache";

/** The weights of one output sample, over consecutive inputs from `start`. In a list, `start` never decreases. */
export interface Span {
  start: number;
  weights: number[];
}

/** One axis of a separable filter, laid out for `assembly/convolve.ts`. */
export interface Taps {
  outputs: number;
  table: Int32Array;
  /** The largest number of pairs of taps that one output has. */
  maxPairs: number;
  /** The weights' number of fraction bits. */
  shift: number;
  /** Set if the weights exceed 16 bits. Each then has PILLOW_BITS fraction bits and two parts, at twice the cost. */
  split: boolean;
}

/** Pillow's precision: 32 bits, less 8 for the sample and 2 for overshoot. */
export const PILLOW_BITS = 22;

const cache = new LRUCache<string, Taps>({ maxSize: 64 << 20, sizeCalculation: (taps) => taps.table.byteLength });

/** Returns the taps cached under `key`. The spans have integer weights with `shift` ≤ PILLOW_BITS fraction bits. */
export function cachedTaps(key: string, shift: number, makeSpans: () => Span[]): Taps {
  let taps = cache.get(key);
  if (!taps) {
    taps = layOut(makeSpans(), shift);
    cache.set(key, taps);
  }
  return taps;
}

function layOut(spans: Span[], shift: number): Taps {
  const pairsOf = ({ start, weights }: Span) => ((start & 1) + weights.length + 1) >> 1;
  const split = spans.some(({ weights }) => weights.some((weight) => Math.abs(weight) > 32_767));
  const table = new Int32Array(sumBy(spans, (span) => 2 + 2 * pairsOf(span)));
  const halves = new Int16Array(table.buffer);
  let at = 0;
  for (const span of spans) {
    table[at++] = span.start >> 1;
    table[at++] = pairsOf(span);
    for (let index = 0; index < span.weights.length; index++) {
      const weight = span.weights[index]! << (split ? PILLOW_BITS - shift : 0);
      const tap = index + (span.start & 1);
      const high = 2 * at + 4 * (tap >> 1) + (tap & 1);
      halves[high] = weight >> 8;
      halves[high + 2] = split ? weight & 255 : weight;
    }
    at += 2 * pairsOf(span);
  }
  const maxPairs = spans.reduce((most, span) => Math.max(most, pairsOf(span)), 0);
  return { outputs: spans.length, table, maxPairs, shift: split ? PILLOW_BITS : shift, split };
}

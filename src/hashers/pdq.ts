import { LRUCache } from "lru-cache";
import { type PackedSpans, packSpans, sumGrid } from "../kernels/grid.ts";
import type { Span } from "../kernels/taps.ts";
import { packBits } from "../results/hash.ts";
import { cosineRows, lowFrequencies } from "./dct.ts";
import { defineHasher } from "./define.ts";
import { middlePair } from "./median.ts";

const GRID = 64;
const LUMA = [0.299, 0.587, 0.114];
const MIN_SIDE = 5;

export const pdq = defineHasher({
  type: "pdq",
  doc: "Meta's PDQ: 256 bits from the DCT of a 64×64 blurred luma image, at the fixture's full resolution.",
  options: {},
  revision: 1,
  // Meta's advice: a match is at most 31 bits away.
  defaultThreshold: () => 225 / 256,
  open() {
    const cosines = cosineRows(GRID, 1, 16);
    const across = spansBySide((weights) => weights.flatMap((weight) => LUMA.map((share) => weight * share)), 3);
    const down = spansBySide((weights) => weights, 1);
    return ({ image }) => {
      if (Math.min(image.width, image.height) < MIN_SIDE) return packBits(256, () => false);
      const frequencies = lowFrequencies(sumGrid(image, across.memo(image.width), down.memo(image.height)), cosines);
      const [median] = middlePair(frequencies);
      return packBits(256, (index) => frequencies[255 - index]! > median);
    };
  },
});

/** PDQ blurs twice with a box and then samples 64 points an axis. That is linear, so only those points are computed. */
function spansBySide(perSample: (weights: number[]) => number[], channels: number): LRUCache<number, PackedSpans> {
  return new LRUCache<number, PackedSpans>({
    max: 256,
    memoMethod: (side) =>
      packSpans(
        Array.from({ length: GRID }, (_, point) => {
          const { start, weights } = doubleBox(side, Math.trunc(((point + 0.5) * side) / GRID));
          return { start: start * channels, weights: perSample(weights) };
        }),
      ),
  });
}

function doubleBox(side: number, centre: number): Span {
  const window = Math.floor((side + 2 * GRID - 1) / (2 * GRID));
  // An even window reaches one sample further right than left; at an edge it shrinks.
  const from = (at: number) => Math.max(0, at - ((window - 1) >> 1));
  const to = (at: number) => Math.min(side, at + (window >> 1) + 1);
  const start = from(from(centre));
  const weights = new Array<number>(to(to(centre) - 1) - start).fill(0);
  for (let middle = from(centre); middle < to(centre); middle++) {
    const weight = 1 / ((to(centre) - from(centre)) * (to(middle) - from(middle)));
    for (let sample = from(middle); sample < to(middle); sample++) weights[sample - start]! += weight;
  }
  return { start, weights };
}

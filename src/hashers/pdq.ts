import { LRUCache } from "lru-cache";
import * as Type from "typebox/type";
import { type PackedSpans, packSpans, sumGrid } from "../kernels/grid.ts";
import type { Span } from "../kernels/taps.ts";
import { type BitHash, packBits } from "../metrics/hamming.ts";
import { DECLINED } from "../metrics/sets.ts";
import { SELF_CONTAINED } from "./base-rule.ts";
import { cosineRows, lowFrequencies } from "./dct.ts";
import { defineHasher } from "./define.ts";
import { middlePair } from "./median.ts";

const GRID = 64;
const LUMA = [0.299, 0.587, 0.114];
const MIN_SIDE = 5;
const SQUASHED = 512;
/** Meta advises discarding hashes below this. */
const MIN_QUALITY = 50;

const [MIRROR_ROWS, MIRROR_COLUMNS, TRANSPOSE] = [1, 2, 4];
/** Every combination of those flags, in the order of Meta's list: turns of 90°, 180° and 270°, then the four flips. */
const TURNS = [6, 3, 5, 1, 2, 4, 7];

export const pdq = defineHasher({
  type: "pdq",
  doc: "Meta's PDQ: 256 bits from the DCT of a 64×64 blurred luma image.",
  options: {
    squash: Type.Boolean({
      default: false,
      description:
        "First squash an image with a side over 512 to 512×512, as Meta's C++ tool does and pdqhash does not.",
    }),
    dihedral: Type.Boolean({
      default: false,
      description: "Match flips and right-angle turns too: the best of the eight orientations counts.",
    }),
    "min-quality": Type.Optional(
      Type.Integer({
        minimum: 0,
        maximum: 100,
        description: "Decline an image whose quality is lower. Meta advises 50.",
        examples: [50],
      }),
    ),
  },
  revision: 1,
  baseRule: SELF_CONTAINED,
  // Meta's advice: a match is at most 31 bits away.
  defaultThreshold: () => 225 / 256,
  open({ dihedral, squash, "min-quality": minQuality }) {
    const cosines = cosineRows(GRID, 1, 16);
    const across = spansBySide((weights) => weights.flatMap((weight) => LUMA.map((share) => weight * share)), 3);
    const down = spansBySide((weights) => weights, 1);
    return ({ image }) => {
      const squashed = squash && Math.max(image.width, image.height) > SQUASHED;
      const tiny = !squashed && Math.min(image.width, image.height) < MIN_SIDE;
      const grid = tiny
        ? new Float32Array(GRID * GRID)
        : sumGrid(image, across(image.width, squashed), down(image.height, squashed));
      const frequencies = lowFrequencies(grid, cosines);
      const quality = qualityOf(grid);
      if (quality < (minQuality ?? 0)) return { ...DECLINED, quality };
      return {
        ...bitsOf(frequencies),
        quality,
        ...(quality < MIN_QUALITY ? { remark: `too plain for PDQ to be reliable (quality under ${MIN_QUALITY})` } : {}),
        ...(dihedral ? { orientations: TURNS.map((turn) => bitsOf(turned(frequencies, turn)).hex) } : {}),
      };
    };
  },
});

function bitsOf(frequencies: Float64Array): BitHash {
  const [median] = middlePair(frequencies);
  return packBits(256, (index) => frequencies[255 - index]! > median);
}

/** From 0 to 100: how much neighbouring samples differ. */
function qualityOf(grid: Float32Array): number {
  const step = (from: number, to: number) => Math.abs(Math.trunc(((grid[from]! - grid[to]!) * 100) / 255));
  let sum = 0;
  // Most photos reach 100 within a few rows.
  for (let at = 0; at < grid.length && sum < 9000; at++) {
    if (at >= GRID) sum += step(at, at - GRID);
    if (at % GRID > 0) sum += step(at, at - 1);
  }
  return Math.min(100, Math.floor(sum / 90));
}

/** Mirroring an axis changes the sign of its odd frequencies, which are the even rows or columns here. */
function turned(frequencies: Float64Array, turn: number): Float64Array {
  return frequencies.map((_, index) => {
    const [row, column] = turn & TRANSPOSE ? [index & 15, index >> 4] : [index >> 4, index & 15];
    const flips = Number(turn & MIRROR_ROWS && row % 2 === 0) + Number(turn & MIRROR_COLUMNS && column % 2 === 0);
    return frequencies[row * 16 + column]! * (flips === 1 ? -1 : 1);
  });
}

/** PDQ blurs twice with a box and then samples 64 points an axis. That is linear, so only those points are computed. */
function spansBySide(perSample: (weights: number[]) => number[], channels: number) {
  const cache = new LRUCache<string, PackedSpans, [number, number]>({
    max: 256,
    memoMethod: (_key, _stale, { context: [side, blurred] }) =>
      packSpans(
        Array.from({ length: GRID }, (_, point) => {
          const span = doubleBox(blurred, Math.trunc(((point + 0.5) * blurred) / GRID));
          const { start, weights } = side === blurred ? span : unsquashed(span, side);
          return { start: start * channels, weights: perSample(weights) };
        }),
      ),
  });
  return (side: number, squashed: boolean) =>
    cache.memo(`${side} ${squashed}`, { context: [side, squashed ? SQUASHED : side] });
}

/** A span of the squashed image, on the samples that CImg's nearest-neighbour resize picks for it. */
function unsquashed({ start, weights }: Span, side: number): Span {
  const source = (index: number) => Math.floor(((start + index) * side) / SQUASHED);
  const spread = new Array<number>(source(weights.length - 1) - source(0) + 1).fill(0);
  for (const [index, weight] of weights.entries()) spread[source(index) - source(0)]! += weight;
  return { start: source(0), weights: spread };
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

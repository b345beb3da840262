import { type Histogram, histogramOf } from "../results/histogram.ts";
import type { Hash } from "./hash.ts";
import { type Scan, scanScores } from "./scan.ts";

const CLOSEST = 10;

export interface PairTask {
  hashes: Hash[];
  threshold: number;
  /** For each hash, the item that it shows. Two views of one item are no false match. */
  items?: number[];
  part?: Scan["part"];
}

export interface PairCounts {
  /** Of all pairs, views of one item included. */
  histogram: Histogram;
  /** For each image, how many images of other items it matches. */
  matchesByImage: number[];
  /** Indexes into the hashes. */
  closest: { a: number; b: number; similarity: number }[];
}

export function countPairs({ hashes, threshold, items, part }: PairTask): PairCounts {
  const matchesByImage = hashes.map(() => 0);
  let closest: PairCounts["closest"] = [];
  let toBeat = -2;
  const histogram = scanScores({
    references: hashes,
    part,
    floor: () => Math.min(threshold, toBeat),
    see(a, b, similarity) {
      if (items && items[a] === items[b]) return;
      if (similarity >= threshold) {
        matchesByImage[a]!++;
        matchesByImage[b]!++;
      }
      if (similarity > toBeat) {
        closest = closestOf([...closest, { a, b, similarity }]);
        toBeat = closest[CLOSEST - 1]?.similarity ?? toBeat;
      }
    },
  });
  return { histogram, matchesByImage, closest };
}

function closestOf(pairs: PairCounts["closest"]): PairCounts["closest"] {
  return pairs
    .sort((one, other) => other.similarity - one.similarity || one.a - other.a || one.b - other.b)
    .slice(0, CLOSEST);
}

/** The parts of one task, as if it had been done whole. */
export function joinCounts(parts: PairCounts[]): PairCounts {
  return {
    histogram: histogramOf(parts.flatMap(({ histogram }) => histogram)),
    matchesByImage: parts[0]!.matchesByImage.map((_, image) =>
      parts.reduce((total, part) => total + part.matchesByImage[image]!, 0),
    ),
    closest: closestOf(parts.flatMap(({ closest }) => closest)),
  };
}

export function histogramOfPairs(hashes: Hash[]): Histogram {
  return hashes.length < 2 ? [] : scanScores({ references: hashes, floor: () => 2, see() {} });
}

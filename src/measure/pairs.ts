import { type Histogram, type PairWatcher, scoreBitPairs, scoreEmbeddingPairs } from "../kernels/pairs.ts";
import { type BitHash, type Hash, isEmbedding } from "../results/hash.ts";
import type { Pair } from "../results/results.ts";

const CLOSEST = 10;

/** All pairs of different images under one hasher. */
export interface PairCounts {
  histogram: Histogram;
  /** For each image that took part, how many of the others it matches. */
  matchesByImage: number[];
  closest: Pair[];
}

/** `members` are the indexes into `hashes` that take part. */
export function countPairs(hashes: Hash[], members: number[], threshold: number): PairCounts {
  const matchesByImage = members.map(() => 0);
  const closest: Pair[] = [];
  const toBeat = () => closest[CLOSEST - 1]?.similarity ?? -2;
  const watcher: PairWatcher = {
    floor: () => Math.min(threshold, toBeat()),
    see(a, b, similarity) {
      if (similarity >= threshold) {
        matchesByImage[a]!++;
        matchesByImage[b]!++;
      }
      if (similarity > toBeat()) {
        closest.push({ a: members[a]!, b: members[b]!, similarity });
        closest.sort((one, other) => other.similarity - one.similarity).splice(CLOSEST);
      }
    },
  };
  const chosen = members.map((index) => hashes[index]!);
  const histogram = isEmbedding(chosen[0]!)
    ? scoreEmbeddingPairs(chosen as Float32Array[], watcher)
    : scoreBitPairs(chosen as BitHash[], watcher);
  return { histogram, matchesByImage, closest };
}

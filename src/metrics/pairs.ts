import { sumBy } from "es-toolkit";
import { scoped } from "../kernels/memory.ts";
import { type Histogram, histogramOf } from "../results/histogram.ts";
import type { Scan } from "./define.ts";
import { type Hash, metricOf } from "./index.ts";
import { isMatch, type MatchRule } from "./match.ts";

const CLOSEST = 10;
export const [BELOW_ANY_SCORE, ABOVE_ANY_SCORE] = [-2, 2];

/** Scores many hashes against many, in memory that grows with the hashes and not with the pairs. */
export function scanScores(scan: Scan<Hash>): Histogram {
  const [sample] = scan.references;
  return sample ? scoped(() => metricOf(sample).scan!.run(scan)) : [];
}

export interface PairTask extends MatchRule, Pick<Scan<Hash>, "part"> {
  hashes: Hash[];
  /** For each hash, its group. Two hashes of one group are not a false match. */
  groups?: number[];
}

export interface PairCounts {
  /** Of all pairs, including those within a group. */
  histogram: Histogram;
  /** For each image, how many images of other groups it matches. */
  matchesByImage: number[];
  /** Indexes into the hashes. */
  closest: { a: number; b: number; similarity: number }[];
}

export function countPairs({ hashes, groups, part, ...rule }: PairTask): PairCounts {
  const matchesByImage = hashes.map(() => 0);
  let closest: PairCounts["closest"] = [];
  let toBeat = BELOW_ANY_SCORE;
  const histogram = scanScores({
    references: hashes,
    part,
    floor: () => Math.min(rule.threshold, toBeat),
    onScore(a, b, similarity) {
      if (groups && groups[a] === groups[b]) return;
      if (isMatch(rule, similarity)) {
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

/** Adds up the counts of the parts of one task. */
export function joinCounts(parts: PairCounts[]): PairCounts {
  return {
    histogram: histogramOf(parts.flatMap(({ histogram }) => histogram)),
    matchesByImage: parts[0]!.matchesByImage.map((_, image) => sumBy(parts, (part) => part.matchesByImage[image]!)),
    closest: closestOf(parts.flatMap(({ closest }) => closest)),
  };
}

/**
 * For each of `thresholds`, which fall from the first to the last, each group's matches with other groups. `groups` has
 * each hash's group, from 0 to `groupCount` - 1.
 */
export function matchesAtThresholds(
  hashes: Hash[],
  groups: number[],
  groupCount: number,
  thresholds: number[],
): Float64Array[] {
  const matches = thresholds.map(() => new Float64Array(groupCount));
  const loosest = thresholds.at(-1);
  if (loosest === undefined) return matches;
  scanScores({
    references: hashes,
    floor: () => loosest,
    onScore(a, b, similarity) {
      if (similarity < loosest || groups[a] === groups[b]) return;
      // Most scores reach only the loosest thresholds, so the search starts there.
      let strictest = thresholds.length - 1;
      while (strictest > 0 && similarity >= thresholds[strictest - 1]!) strictest--;
      matches[strictest]![groups[a]!]!++;
      matches[strictest]![groups[b]!]!++;
    },
  });
  for (let at = 1; at < matches.length; at++)
    for (let group = 0; group < groupCount; group++) matches[at]![group]! += matches[at - 1]![group]!;
  return matches;
}

export function histogramOfPairs(hashes: Hash[]): Histogram {
  return hashes.length < 2 ? [] : scanScores({ references: hashes, floor: () => ABOVE_ANY_SCORE, onScore() {} });
}

/** For each hash, its mean similarity to all the others. */
export function meanSimilarities(hashes: Hash[]): number[] {
  const quick = metricOf(hashes[0]!).meanSimilarities?.(hashes);
  if (quick) return quick;
  const sums = hashes.map(() => 0);
  scanScores({
    references: hashes,
    floor: () => BELOW_ANY_SCORE,
    onScore(a, b, similarity) {
      sums[a]! += similarity;
      sums[b]! += similarity;
    },
  });
  return sums.map((sum) => sum / (hashes.length - 1));
}

// Scores every query of a dataset against every reference, in memory that grows with the images and the true pairs only.

import { uniq } from "es-toolkit";
import type { Labels } from "../dataset/labelled/labels.ts";
import type { Hash } from "../metrics/index.ts";
import { isMatch, type MatchRule } from "../metrics/match.ts";
import { ABOVE_ANY_SCORE, BELOW_ANY_SCORE, scanScores } from "../metrics/pairs.ts";
import { LISTED_PAIRS } from "../results/datasets.ts";
import { type Histogram, tallyOf, without } from "../results/histogram.ts";
import type { Folds } from "./folds.ts";

/** Two item ids. `a` is the query. */
export interface ScoredPair {
  a: number;
  b: number;
  similarity: number;
}

export interface TruePair extends ScoredPair {
  group: number;
  /** 1 if it scores above every false pair of its query. Without queries, the mean over both of its images. */
  atRank1: number;
}

export interface Retrieval {
  /** In the same order for every hasher. */
  truePairs: TruePair[];
  /** For each group, the false matches and the false pairs that its images are in. */
  groups: { matches: number; pairs: number }[];
  wrongHits: ScoredPair[];
  /** The scores of the true pairs, each once, from the lowest up. */
  levels: number[];
  /** The whole dataset, and then each half. `falsePairs` counts, for each level, those from it up to the next. */
  samples: { truePairs: TruePair[]; falsePairs: Float64Array }[];
}

export function retrieve(dealt: Folds, hashOf: (id: number) => Hash, rule: MatchRule): Retrieval {
  const { folds, groupOf } = dealt;
  const symmetric = folds[0]!.queries === undefined;
  const groups = dealt.falsePairs.map((pairs) => ({ pairs, matches: 0 }));
  const bestFalse = new Map<number, number>();
  let wrongHits: ScoredPair[] = [];
  const onFalsePair = (a: number, b: number, similarity: number) => {
    if (similarity > (bestFalse.get(a) ?? BELOW_ANY_SCORE)) bestFalse.set(a, similarity);
    if (symmetric && similarity > (bestFalse.get(b) ?? BELOW_ANY_SCORE)) bestFalse.set(b, similarity);
    if (!isMatch(rule, similarity)) return;
    for (const image of [a, b]) groups[groupOf.get(image)!]!.matches++;
    if (similarity > (wrongHits[LISTED_PAIRS - 1]?.similarity ?? BELOW_ANY_SCORE))
      wrongHits = [...wrongHits, { a, b, similarity }]
        .sort((x, y) => y.similarity - x.similarity)
        .slice(0, LISTED_PAIRS);
  };

  // All true pairs lie within folds, so only these scans need to look at every score of a query that has one.
  const within = folds.map((fold) => scanWithin(fold, hashOf, rule, onFalsePair));
  const truePairs = within.flatMap(({ found }) =>
    found.map((pair) => ({ ...pair, group: groupOf.get(pair.a)!, atRank1: 0 })),
  );
  const levels = uniq(truePairs.map(({ similarity }) => similarity)).sort((a, b) => a - b);
  const subsets = [new Set(folds.keys()), ...dealt.halves];
  const samples = subsets.map((subset) => ({
    truePairs: truePairs.filter(({ group }) => subset.has(group % folds.length)),
    falsePairs: new Float64Array(levels.length),
  }));
  const addFalsePairs = (histogram: Histogram, first: number, second: number) => {
    const atLevels = byLevel(histogram, levels);
    for (const [index, subset] of subsets.entries()) {
      if (!subset.has(first) || !subset.has(second)) continue;
      // A half has fewer references, which would flatter its precision, so its false pairs count for the missing ones.
      const weight = first === second ? 1 : (folds.length - 1) / (subset.size - 1);
      for (const [level, pairs] of atLevels) samples[index]!.falsePairs[level]! += weight * pairs;
    }
  };
  for (const [fold, { histogram }] of within.entries()) addFalsePairs(histogram, fold, fold);

  const lowestTrue = new Map<number, number>();
  for (const { a, b, similarity } of truePairs)
    for (const image of [a, b]) lowestTrue.set(image, Math.min(similarity, lowestTrue.get(image) ?? ABOVE_ANY_SCORE));
  /** A false pair matters one by one only if it matches, or could outrank a true pair of this image. */
  const floorOf = (image: number) =>
    Math.min(
      rule.threshold,
      Math.max(lowestTrue.get(image) ?? ABOVE_ANY_SCORE, bestFalse.get(image) ?? BELOW_ANY_SCORE),
    );
  for (const [first, fold] of folds.entries()) {
    for (const [second, other] of folds.entries()) {
      if (symmetric ? first >= second : first === second) continue;
      const [queries, references] = [idsOf(fold.queries ?? fold.references), idsOf(other.references)];
      const lowest = symmetric ? references.reduce((low, id) => Math.min(low, floorOf(id)), 1) : ABOVE_ANY_SCORE;
      const histogram = scanScores({
        queries: queries.map(hashOf),
        references: references.map(hashOf),
        floor: (query) => Math.min(lowest, floorOf(queries[query]!)),
        onScore: (query, reference, similarity) => onFalsePair(queries[query]!, references[reference]!, similarity),
      });
      addFalsePairs(histogram, first, second);
    }
  }

  for (const pair of truePairs) {
    const isFirstFor = (image: number) => Number(pair.similarity > (bestFalse.get(image) ?? BELOW_ANY_SCORE));
    pair.atRank1 = symmetric ? (isFirstFor(pair.a) + isFirstFor(pair.b)) / 2 : isFirstFor(pair.a);
  }
  return { truePairs, groups, wrongHits, levels, samples };
}

const idsOf = (images: { image: number }[]) => images.map(({ image }) => image);

/** Replaces each score by the index of the highest level that it reaches, and drops those that reach none. */
function byLevel(histogram: Histogram, levels: number[]): [level: number, pairs: number][] {
  const counted: [number, number][] = [];
  let level = -1;
  for (const [score, pairs] of histogram) {
    while (levels[level + 1]! <= score) level++;
    if (level >= 0) counted.push([level, pairs]);
  }
  return counted;
}

/** Gives a fold's true pairs, and the histogram of its false ones. */
function scanWithin(
  { queries, references }: Labels,
  hashOf: (id: number) => Hash,
  { threshold }: MatchRule,
  onFalsePair: (a: number, b: number, similarity: number) => void,
) {
  const asking = queries ?? references.map(({ image, label }) => ({ image, labels: [label] }));
  const found: ScoredPair[] = [];
  const all = scanScores({
    queries: queries && idsOf(queries).map(hashOf),
    references: idsOf(references).map(hashOf),
    floor: (query) => (asking[query]!.labels.length > 0 ? BELOW_ANY_SCORE : threshold),
    onScore(query, reference, similarity) {
      const { image: a, labels } = asking[query]!;
      const { image: b, label } = references[reference]!;
      if (labels.includes(label)) found.push({ a, b, similarity });
      else onFalsePair(a, b, similarity);
    },
  });
  return { found, histogram: without(all, tallyOf(found.map(({ similarity }) => similarity))) };
}

import { countFrom, type Histogram } from "../../results/histogram.ts";

export interface Ranking {
  auc: number;
  equalErrorRate: number;
  averagePrecision: number;
  recallAtPrecision: number;
}

/**
 * How well one threshold can tell copies from different images. For precision, each copy is thought of as looked up
 * among all `images`: it has one right answer and `images` - 1 wrong ones, whose scores are spread as the pairs' are.
 */
export function rank(copies: Histogram, different: Histogram, images: number, targetPrecision: number): Ranking {
  return rankWeighted(copies, different, pairWeight(countFrom(copies), countFrom(different), images), targetPrecision);
}

/** The same, where each pair of different images counts for `weight` wrong answers. */
export function rankWeighted(
  copies: Histogram,
  different: Histogram,
  weight: number,
  targetPrecision: number,
): Ranking {
  const [positives, negatives] = [countFrom(copies), countFrom(different)];
  const [copiesAt, pairsAt] = [new Map(copies), new Map(different)];
  const ranking: Ranking = { auc: 0, equalErrorRate: Number.NaN, averagePrecision: 0, recallAtPrecision: 0 };
  let [hits, alarms] = [0, 0];
  for (const score of [...new Set([...copiesAt.keys(), ...pairsAt.keys()])].sort((a, b) => b - a)) {
    const [newHits, newAlarms] = [copiesAt.get(score) ?? 0, pairsAt.get(score) ?? 0];
    ranking.auc += (newAlarms * (hits + newHits / 2)) / (positives * negatives);
    // The ROC curve is straight from one score to the next; this is how far along it the two error rates cross.
    const along = (1 - hits / positives - alarms / negatives) / (newHits / positives + newAlarms / negatives);
    if (Number.isNaN(ranking.equalErrorRate) && along <= 1 + 1e-12)
      ranking.equalErrorRate = (alarms + Math.min(1, along) * newAlarms) / negatives;
    // Among equal scores the wrong answers come first.
    alarms += newAlarms;
    for (const end = hits + newHits; hits < end; ) {
      hits++;
      ranking.averagePrecision += hits / (hits + weight * alarms) / positives;
    }
    if (hits >= targetPrecision * (hits + weight * alarms)) ranking.recallAtPrecision = hits / positives;
  }
  return ranking;
}

/** What one pair of different images counts for, beside one copy. */
export function pairWeight(copies: number, pairs: number, images: number): number {
  return (copies * (images - 1)) / pairs;
}

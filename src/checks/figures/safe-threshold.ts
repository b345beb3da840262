// The line to commit. It is offered only if the upper bound of the false-match rate at that threshold meets the target.

import { sumBy, takeWhile, uniq } from "es-toolkit";
import type { DifferentPairs } from "../../measure/counts.ts";
import { type Hash, metricOf } from "../../metrics/index.ts";
import { matchesAtThresholds } from "../../metrics/pairs.ts";
import type { Advice } from "../../results/distinct.ts";
import { countFrom, cutOff, thresholdOfStep } from "../../results/histogram.ts";
import type { DistinctPlan } from "../../spec/distinct.ts";
import { type Copies, recallAt } from "./advice.ts";
import { falseMatchBounds, imagesFor, pairsToBound } from "./interval.ts";
import { brokenRateLimit } from "./rate-limit.ts";

/** Each candidate costs a counter for every group. A hash of bits has fewer than this; cosines are thinned out. */
const MAX_CANDIDATES = 128;

/**
 * A new line sits at the edge of what the sample allows, and the next sample has its own noise. The difference of two
 * equal samples spreads this much more widely than one, so a measured rate keeps that much more room.
 */
const NEXT_SAMPLE = Math.SQRT2;

type Groups = DifferentPairs["groups"];

/** One hasher's scores at its present threshold. */
export interface Scores extends Pick<DifferentPairs, "histogram" | "groups"> {
  hashes: Hash[];
  /** For each hash, the index of its group in `groups`. */
  groupIndexes: number[];
  threshold: number;
  cases: Copies;
  /** The similarities of the listed pairs that must differ. */
  mustDiffer: number[];
}

/** The advised threshold also passes `gate`, so that committing it cannot fail the limits on the rate. */
export function safeThreshold(
  scores: Scores,
  target: number,
  gate?: DistinctPlan["gate"],
): Pick<Advice, "threshold" | "decision"> {
  const { groups, histogram, hashes, groupIndexes, cases } = scores;
  if (falseMatchBounds(groups.map(({ pairs }) => ({ pairs, matches: 0 }))).high > target) {
    const imagesNeeded = Math.max(hashes.length + 1, imagesFor(pairsToBound(target)));
    return { decision: { target, action: "add-images", ...(Number.isFinite(imagesNeeded) && { imagesNeeded }) } };
  }
  const allPairs = countFrom(histogram);
  const judge = (counts: Groups) => {
    const { low, high } = falseMatchBounds(counts);
    const rate = sumBy(counts, ({ matches }) => matches) / 2 / allPairs;
    const isSafe = high <= target && !brokenRateLimit(gate, rate, low);
    const hasRoom = rate === 0 || rate + NEXT_SAMPLE * (high - rate) <= target;
    return { rateUpperBound: high, isSafe, canAdvise: isSafe && hasRoom };
  };
  const present = judge(groups);
  const action = present.isSafe ? "loosen" : "tighten";
  const candidates = candidatesOf(scores, action, target);
  const matches = matchesAtThresholds(hashes, groupIndexes, groups.length, candidates);
  const judgeAt = (index: number) =>
    judge(groups.map(({ pairs }, group) => ({ pairs, matches: matches[index]![group]! })));
  // Stopping at the first that is not safe keeps the chance of a wrong line at that of a single interval.
  const loosest = takeWhile([...candidates.keys()], (index) => judgeAt(index).canAdvise).at(-1);
  if (loosest === undefined) {
    const { isSafe, rateUpperBound } = present;
    return { decision: isSafe ? { target, action: "keep", rateUpperBound } : { target, action: "none" } };
  }
  const threshold = candidates[loosest]!;
  const { rateUpperBound } = judgeAt(loosest);
  return { threshold, decision: { target, action, rateUpperBound, ...recallAt(cases, threshold) } };
}

/**
 * The thresholds worth trying, strictest first. To loosen, they are the scores of the copies that are missed now, so that
 * each gains recall and is the strictest that does. To tighten, they lie just above the scores of the false matches.
 */
function candidatesOf(scores: Scores, direction: "loosen" | "tighten", target: number): number[] {
  const { hashes, histogram, threshold, cases, mustDiffer } = scores;
  const metric = metricOf(hashes[0]!);
  const steps = metric.steps(metric.lengthOf(hashes[0]!));
  const stepOf = (score: number) => Math.round(score * steps);
  const isRejected = (score: number) => score < threshold;
  const wanted =
    direction === "loosen"
      ? cases.flatMap(({ similarities }) => similarities.filter(isRejected).map(stepOf))
      : histogram.flatMap(([score]) => (isRejected(score) ? [] : [stepOf(score) + 1]));
  // Where the measured rate misses the target, its upper bound does too.
  const floor = mustDiffer
    .filter(isRejected)
    .reduce((a, b) => Math.max(a, b), cutOff(histogram, target * countFrom(histogram)) ?? Number.NEGATIVE_INFINITY);
  const all = uniq(wanted)
    .sort((a, b) => b - a)
    .map((step) => thresholdOfStep(step, steps))
    .filter((each) => each > floor && each >= 0 && each <= 1);
  const stride = Math.ceil(all.length / MAX_CANDIDATES);
  return all.filter((_, index) => index % stride === 0 || index === all.length - 1);
}

import { uniq } from "es-toolkit";
import type { Counts, DifferentPairs, HasherCounts } from "../../measure/counts.ts";
import { metricOf } from "../../metrics/index.ts";
import { isSet } from "../../metrics/sets.ts";
import type { DistinctResult } from "../../results/distinct.ts";
import {
  countFrom,
  type Histogram,
  histogramOf,
  meanOf,
  tallyOf,
  toStoredBin,
  without,
} from "../../results/histogram.ts";
import type { CaseResult } from "../../results/results.ts";
import type { DistinctPlan } from "../../spec/distinct.ts";
import { advise } from "./advice.ts";
import { bitHealth } from "./bit-health.ts";
import { falseMatchBounds } from "./interval.ts";
import { brokenRateLimit } from "./rate-limit.ts";
import { rank } from "./roc.ts";
import { safeThreshold } from "./safe-threshold.ts";
import { atScale } from "./scale.ts";
import { mostWithOneHash } from "./shared-hash.ts";

const EXAMPLES = 10;

/** What the spec expects of one hasher. */
interface Expected {
  /** The cases that are meant to match. */
  matching: CaseResult[];
  /** Those of them that the spec holds to a limit. */
  gated: CaseResult[];
  /** The similarities of the listed pairs that must differ. */
  mustDiffer: number[];
}

/** Everything that the pairs of different images show. */
export function distinctFigures(
  plan: DistinctPlan,
  hasher: HasherCounts,
  { matching, gated, mustDiffer }: Expected,
  counts: Counts,
): DistinctResult {
  const { items, members } = counts;
  const { histogram, groups, closest, categories, grouped } = hasher.different!;
  const { threshold } = hasher.rule;
  const hashes = members.map((id) => hasher.originals[id]!);
  const metric = metricOf(hashes[0]!);
  const pathOf = (id: number) => items[id]!.path;
  const copies = tallyOf(matching.flatMap(({ similarities }) => similarities));
  const alike = histogramOf(categories.flatMap((category) => category.histogram));
  const { low: rateLowerBound, high: rateUpperBound } = falseMatchBounds(groups);
  const [pairs, falseMatches] = [countFrom(histogram), countFrom(histogram, threshold)];
  const sample = { pairs, falseMatches, rateLowerBound, rateUpperBound };
  const stored = (exact: Histogram) =>
    metric.exact ? exact : histogramOf(exact.map(([value, count]) => [toStoredBin(value), count]));
  const { gate, statedRate } = plan;
  const shared = mostWithOneHash(hasher, counts);
  const fails = brokenRateLimit(gate, falseMatches / pairs, rateLowerBound) || (gate?.isDefault && shared);
  const separated = tallyOf((gated.length > 0 ? gated : matching).flatMap(({ similarities }) => similarities));
  const scores = { histogram, groups, hashes, groupIndexes: groupIndexesOf(counts), threshold, mustDiffer };
  return {
    outcome: !gate ? "ungated" : fails ? "fail" : "pass",
    ...(gate && { limit: gate.limit }),
    images: members.length,
    ...sample,
    mean: meanOf(histogram),
    max: histogram.at(-1)![0],
    ...(copies.length > 0 && rankingOf(copies, histogram, groups.length, plan.targetPrecision)),
    ...(copies.length > 0 && { separation: meanOf(separated) - meanOf(histogram) }),
    ...(grouped.length > 0 && {
      grouped: { pairs: countFrom(grouped), missed: countFrom(grouped) - countFrom(grouped, threshold) },
    }),
    advice: {
      ...advise(histogram, matching, plan.targetRate, metric.steps(metric.lengthOf(hashes[0]!))),
      // No report shows a base's advice, which may cost a pass over all pairs.
      ...(statedRate !== undefined && !hasher.side && safeThreshold({ ...scores, cases: matching }, statedRate, gate)),
      ...(hasher.byDistance && { byDistance: true as const }),
    },
    ...(plan.scale && { scale: atScale(plan.scale, sample, plan.budget) }),
    ...lookAlikesOf(hasher.different!, alike, threshold),
    ...misidentifiedOf(hasher, matching, pathOf),
    ...(shared && { sharedHash: { images: shared.length, examples: shared.slice(0, EXAMPLES).map(pathOf) } }),
    // The spread of the best of several distances says nothing about the bits.
    ...(metric.bitsOf && !hashes.some(isSet) && { bits: bitHealth(hashes, metric.bitsOf, histogram) }),
    histograms: { copies: stored(copies), different: stored(histogram), lookAlikes: stored(alike) },
    closest: closest.map(({ a, b, similarity }) => ({ a: pathOf(a), b: pathOf(b), similarity })),
  };
}

/** For each member, the index of its group in `DifferentPairs.groups`, which are in the order of their first members. */
function groupIndexesOf({ members, groupOf }: Counts): number[] {
  const groups = members.map((id) => groupOf[id]!);
  const indexOf = new Map(uniq(groups).map((group, index) => [group, index]));
  return groups.map((group) => indexOf.get(group)!);
}

function rankingOf(copies: Histogram, different: Histogram, images: number, target: number): Partial<DistinctResult> {
  const { recallAtPrecision: recall, ...ranking } = rank(copies, different, images, target);
  return { ...ranking, atPrecision: { target, recall } };
}

function lookAlikesOf({ histogram: all, categories }: DifferentPairs, alike: Histogram, threshold: number) {
  const others = without(all, alike);
  if (alike.length === 0 || others.length === 0) return {};
  const each = categories.map(({ name, images, histogram }) => ({
    name,
    images,
    mean: meanOf(histogram),
    max: histogram.at(-1)![0],
    falseMatches: countFrom(histogram, threshold),
  }));
  return {
    lookAlikes: { within: meanOf(alike), between: meanOf(others), categories: each.sort((a, b) => b.mean - a.mean) },
  };
}

function misidentifiedOf({ cases, different }: HasherCounts, matching: CaseResult[], pathOf: (id: number) => string) {
  const copies = matching.flatMap(({ id }) => cases.get(id)!.copies.filter(Boolean)).length;
  if (copies === 0) return {};
  const ids = new Set(matching.map(({ id }) => id));
  const wrong = different!.misidentified.filter((copy) => ids.has(copy.case));
  const closest = wrong.sort((a, b) => b.similarity - a.similarity).slice(0, EXAMPLES);
  const examples = closest.map(({ fixture, nearest, ...copy }) => ({
    a: pathOf(fixture),
    b: pathOf(nearest),
    ...copy,
  }));
  return { misidentified: { copies, count: wrong.length, examples } };
}

import type { Different, HasherMeasurement, Measurement } from "../../measure/pair-counts.ts";
import { type BitHash, isEmbedding } from "../../metrics/hash.ts";
import type { DistinctResult } from "../../results/distinct.ts";
import { countFrom, type Histogram, histogramOf, meanOf, tallyOf, without } from "../../results/histogram.ts";
import type { CaseResult } from "../../results/results.ts";
import type { DistinctPlan } from "../../spec/distinct.ts";
import { advise } from "./advice.ts";
import { bitHealth } from "./bit-health.ts";
import { falseMatchBounds } from "./interval.ts";
import { rank } from "./roc.ts";
import { atScale } from "./scale.ts";

const EXAMPLES = 10;

/** Everything that the pairs of different images show. `matching` are the cases that are meant to match. */
export function distinctFigures(
  plan: DistinctPlan,
  threshold: number,
  matching: CaseResult[],
  hasher: HasherMeasurement & { different: Different },
  { images, members }: Measurement,
): DistinctResult {
  const { histogram, items, closest, categories } = hasher.different;
  const hashes = members.map((row) => hasher.originals[row]!);
  const bits = isEmbedding(hashes[0]!) ? undefined : hashes[0]!.bits;
  const pathOf = (row: number) => images[row]!.path;
  const copies = tallyOf(matching.flatMap(({ similarities }) => similarities));
  const alike = histogramOf(categories.flatMap((category) => category.histogram));
  const { low, high } = falseMatchBounds(items);
  const sample = {
    pairs: countFrom(histogram),
    falseMatches: countFrom(histogram, threshold),
    rateLowerBound: low,
    rateUpperBound: high,
  };
  const stored = (exact: Histogram) =>
    bits ? exact : histogramOf(exact.map(([value, count]) => [Math.floor(value * 1000 + 1e-6) / 1000, count]));
  const { gate } = plan;
  return {
    ...(gate
      ? { outcome: sample.falseMatches / sample.pairs > gate.limit ? "fail" : "pass", limit: gate.limit }
      : { outcome: "ungated" }),
    images: members.length,
    ...sample,
    mean: meanOf(histogram),
    max: histogram.at(-1)![0],
    ...(copies.length > 0 && rankingOf(copies, histogram, items.length, plan.targetPrecision)),
    advice: advise(histogram, matching, plan.targetRate, bits),
    ...(plan.scale && { scale: atScale(plan.scale, sample) }),
    ...lookAlikesOf(hasher.different, alike, threshold),
    ...misidentifiedOf(hasher, matching, pathOf),
    ...(bits && { bits: bitHealth(hashes as BitHash[], histogram) }),
    histograms: { copies: stored(copies), different: stored(histogram), lookAlikes: stored(alike) },
    closest: closest.map(({ a, b, similarity }) => ({ a: pathOf(a), b: pathOf(b), similarity })),
  };
}

function rankingOf(copies: Histogram, different: Histogram, images: number, target: number): Partial<DistinctResult> {
  const { recallAtPrecision: recall, ...ranking } = rank(copies, different, images, target);
  return { ...ranking, atPrecision: { target, recall }, separation: meanOf(copies) - meanOf(different) };
}

function lookAlikesOf(
  { histogram: all, categories }: Different,
  alike: Histogram,
  threshold: number,
): Partial<DistinctResult> {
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

function misidentifiedOf(
  { cases, different }: HasherMeasurement,
  matching: CaseResult[],
  pathOf: (row: number) => string,
): Partial<DistinctResult> {
  const copies = matching.flatMap(({ id }) => cases.get(id)!.copies.filter(Boolean)).length;
  if (copies === 0) return {};
  const ids = new Set(matching.map(({ id }) => id));
  const strays = different!.strays.filter((stray) => ids.has(stray.case)).sort((a, b) => b.similarity - a.similarity);
  const examples = strays.slice(0, EXAMPLES).map((stray) => ({
    a: pathOf(stray.fixture),
    b: pathOf(stray.nearest),
    similarity: stray.similarity,
    case: stray.case,
  }));
  return { misidentified: { copies, count: strays.length, examples } };
}

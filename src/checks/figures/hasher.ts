import type { Relations } from "../../dataset/dataset.ts";
import type { Counts, HasherCounts } from "../../measure/counts.ts";
import { formatHash, similarity } from "../../metrics/hash.ts";
import { isMatch } from "../../metrics/match.ts";
import { encodeHashes, metricFor } from "../../metrics/stored.ts";
import type { CaseResult, HasherResult, Results } from "../../results/results.ts";
import type { Spec } from "../../spec/spec.ts";
import { evenSample } from "../../support/collections.ts";
import { caseFigures, meantToMatch } from "./cases.ts";
import { curveFigures, curvesOf, pointsThatMustHold } from "./curves.ts";
import { databaseFields } from "./databases.ts";
import { datasetFields } from "./datasets.ts";
import { declinedFigures } from "./declined.ts";
import { distinctFigures } from "./distinct.ts";
import { limitedFigure } from "./limited.ts";
import { memberFigures } from "./members.ts";
import { sizeOf } from "./size.ts";
/** The results keep the copies' hashes of this many fixtures, so that a report's grid can show the bits that flipped. */
export const GRID_FIXTURES = 30;

/** The entries of a spec, such as cases or pairs, that apply to a hasher. */
export function entriesFor<Entry extends { hashers: string[] }>(name: string, entries: Entry[]): Entry[] {
  return entries.filter(({ hashers }) => hashers.includes(name));
}

/** By name, the figures of today's hashers or of the base's. Both are held to the limits of today's spec. */
export function figuresOfSide(
  plan: { spec: Spec; relations: Relations },
  counts: Counts,
  side: HasherCounts["side"],
): Results["hashers"] {
  const hashers = counts.hashers.filter((hasher) => hasher.side === side);
  return Object.fromEntries(hashers.map((hasher) => [hasher.name, hasherFigures(plan, hasher, counts)]));
}

function hasherFigures(
  { spec, relations }: { spec: Spec; relations: Relations },
  hasher: HasherCounts,
  counts: Counts,
): HasherResult {
  const { name, type, version, fingerprint, rule, originals, controls } = hasher;
  const planned = entriesFor(name, spec.cases);
  const cases = planned.map((each) => caseFigures(each, rule, hasher.cases.get(each.id)!));
  const casesById = new Map(cases.map((each) => [each.id, each]));
  const curves = curvesOf(planned).map((curve) => curveFigures(curve, casesById));
  const pairs = entriesFor(name, relations.pairs).map(({ a, b, expect }) => {
    const score = similarity(originals[a]!, originals[b]!);
    const passed = isMatch(rule, score) === (expect === "match");
    return { a: counts.items[a]!.path, b: counts.items[b]!.path, similarity: score, expect, passed };
  });
  const matching = meantToMatch(cases);
  const gatedIds = new Set([
    ...cases.flatMap(({ id, checks }) => (checks.length > 0 ? [id] : [])),
    ...curves.flatMap(({ points, limit }) => pointsThatMustHold(points, limit).map((point) => point.case)),
  ]);
  const expected = {
    matching,
    gated: matching.filter(({ id }) => gatedIds.has(id)),
    mustDiffer: pairs.flatMap((pair) => (pair.expect === "differ" ? [pair.similarity] : [])),
  };
  const declined = declinedFigures(hasher, cases, counts);
  const distinct = hasher.different && distinctFigures(spec.distinct, hasher, expected, counts);
  const { metric, length, ...hashes } = encodeHashes(
    counts.fixtureIds.map((id) => originals[id]!),
    originals[0],
  );
  const ofDatasets = counts.datasets && datasetFields(spec, hasher, counts);
  return {
    type,
    ...(version !== undefined && { version }),
    fingerprint,
    metric,
    length,
    size: sizeOf({ metric, length, ...hashes, ...ofDatasets }, hasher.modelBytes),
    threshold: rule.threshold,
    ...hashes,
    cases,
    curves,
    ...(distinct && { distinct }),
    checks: entriesFor(name, spec.distinct.limits).map((limit) => limitedFigure(limit, distinct)),
    pairs,
    // A base's results are not stored, so they may also hold the long answers of a hasher with `compare`.
    samples: metricFor({ metric })[hasher.side ? "exact" : "bitsOf"] ? samplesOf(hasher, cases) : [],
    ...ofDatasets,
    ...databaseFields(spec.databases, hasher, counts),
    ...(declined && { declined }),
    ...(hasher.members && !hasher.side && { members: memberFigures(hasher, matching, counts) }),
    ...(controls && { controls: controls.fault ? "fail" : "pass" }),
  };
}

function samplesOf(hasher: HasherCounts, cases: CaseResult[]): HasherResult["samples"] {
  const columns = cases.map(({ id }) => hasher.cases.get(id)!.copies);
  const sampled = columns[0]?.flatMap((hash, fixture) => (hash ? [fixture] : [])) ?? [];
  return evenSample(sampled, GRID_FIXTURES).map((fixture) => ({
    fixture,
    hashes: columns.map((copies) => formatHash(copies[fixture]!)),
  }));
}

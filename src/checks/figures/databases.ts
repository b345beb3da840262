import { sumBy } from "es-toolkit";
import type { Counts, HasherCounts } from "../../measure/counts.ts";
import type { MeasuredLookup } from "../../measure/measurement.ts";
import { metricOf } from "../../metrics/index.ts";
import { DATABASE_LIMITS, type DatabaseResult, type ListEntry } from "../../results/databases.ts";
import { tallyOf } from "../../results/histogram.ts";
import type { HasherResult } from "../../results/results.ts";
import type { DatabasePlan } from "../../spec/databases.ts";
import { groupBy } from "../../support/collections.ts";
import { sha256Of } from "../../support/digest.ts";
import { shareBounds } from "./interval.ts";

const [MATCHES, ATTRACTORS] = [20, 10];

export function databaseFields(
  databases: DatabasePlan[],
  hasher: HasherCounts,
  counts: Counts,
): Pick<HasherResult, "databases"> {
  const searched = databases.flatMap((plan) => {
    const lookup = hasher.lookups?.get(plan.name);
    return lookup ? [[plan.name, databaseFigures(plan, lookup, hasher, counts)] as const] : [];
  });
  return searched.length > 0 ? { databases: Object.fromEntries(searched) } : {};
}

function databaseFigures(
  { limits }: DatabasePlan,
  { size, repeats, flat, nearest, attractors, ids }: MeasuredLookup,
  { originals }: HasherCounts,
  { items, fixtureIds, groupOf }: Counts,
): DatabaseResult {
  const entryAt = (index: number): ListEntry => ({ number: index + 1, ...(ids.has(index) && { id: ids.get(index) }) });
  const isHit = ({ id }: { id: number }) => nearest.get(id)?.match !== undefined;
  const queries = items.filter(({ id }) => nearest.has(id));
  const [hits, extras] = [queries.filter(isHit), items.filter(({ role }) => role === "extra")];
  const hitRate = hits.length / queries.length;
  // The views of one item hit or miss together, so the interval counts groups.
  const groups = [...groupBy(queries, ({ id }) => groupOf[id]).values()];
  const spread = sumBy(groups, (group) => (group.filter(isHit).length - hitRate * group.length) ** 2);
  const { low, high } = shareBounds(hitRate, spread / queries.length ** 2, groups.length);
  // The last digits of a float32 product differ between processors.
  const rounded = (value: number) => (metricOf(originals[0]!).exact ? value : Math.round(value * 1000) / 1000 + 0);
  const figures = {
    size,
    queries: queries.length,
    hits: hits.length,
    hitRate,
    hitRateLowerBound: low,
    hitRateUpperBound: high,
    hitFixtures: fixtureIds.flatMap((id, index) => (isHit({ id }) ? index : [])),
    extraHits: extras.filter(isHit).length,
    nearest: tallyOf([...nearest.values()].flatMap(({ similarity }) => similarity ?? []).map(rounded)),
    matches: hits.slice(0, MATCHES).map(({ id, path }) => ({ path, entry: entryAt(nearest.get(id)!.match!) })),
    attractors: attractors
      .slice(0, ATTRACTORS)
      .flatMap(([entry, images]) => (images > 1 ? { entry: entryAt(entry), images } : [])),
    duplicates: repeats.count,
    duplicateExamples: repeats.examples.map(([entry, first]) => ({ entry: entryAt(entry), first: entryAt(first) })),
    flat: flat.count,
    flatExamples: flat.examples.map(entryAt),
    digest: repeats.digest,
    sketch: repeats.sketch,
    extraDigest: sha256Of(`extra ${extras.map(({ sha256 }) => sha256).sort()}`).slice(0, 8),
  };
  const checks = limits.map(({ expect, limit }) => ({
    expect,
    limit,
    passed: figures[DATABASE_LIMITS[expect]] <= limit,
  }));
  return { ...figures, checks };
}

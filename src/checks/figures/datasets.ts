// The parts of a hasher's results that come from the spec's `datasets`.

import { mapValues } from "es-toolkit";
import type { Counts, HasherCounts } from "../../measure/counts.ts";
import type { MeasuredItem } from "../../measure/measurement.ts";
import type { Retrieval, ScoredPair } from "../../measure/retrieval.ts";
import { metricOf } from "../../metrics/index.ts";
import { isMatch } from "../../metrics/match.ts";
import { DATASET_LIMITS, type DatasetResult, LISTED_PAIRS } from "../../results/datasets.ts";
import type { HasherResult } from "../../results/results.ts";
import type { DatasetPlan } from "../../spec/datasets.ts";
import type { Spec } from "../../spec/spec.ts";
import { ROUNDING } from "./cases.ts";
import { boundsOf, estimatesOf, falseMatchesOf, falseMatchInterval } from "./retrieval.ts";

/** A base's hasher gets only its hashes, since a comparison scores both sides itself. */
export function datasetFields(
  spec: Spec,
  hasher: HasherCounts,
  { items, datasetFiles }: Counts,
): Pick<HasherResult, "datasets" | "datasetHashes"> {
  const { encode } = metricOf(hasher.originals[0]!);
  const figures = spec.datasets.flatMap((plan) => {
    const retrieval = hasher.retrievals.get(plan.name);
    return retrieval ? [[plan.name, datasetFigures(plan, retrieval, hasher, items)] as const] : [];
  });
  return {
    datasets: Object.fromEntries(figures),
    datasetHashes: datasetFiles.map(({ id, digest }) => [digest, ...encode(hasher.originals[id]!)]),
  };
}

export const limitsFor = (hasher: string, { limits }: DatasetPlan) =>
  limits.filter(({ hashers }) => hashers.includes(hasher));

export function withPaths({ a, b, similarity }: ScoredPair, items: MeasuredItem[]) {
  return { a: items[a]!.path, b: items[b]!.path, similarity };
}

function datasetFigures(
  plan: DatasetPlan,
  retrieval: Retrieval,
  { name, rule }: HasherCounts,
  items: MeasuredItem[],
): DatasetResult {
  const estimates = estimatesOf(retrieval, rule);
  const { pairs: falsePairs, falseMatches } = falseMatchesOf(retrieval);
  const missed = retrieval.truePairs.filter(({ similarity }) => !isMatch(rule, similarity));
  const figures = {
    truePairs: retrieval.truePairs.length,
    missed: missed.length,
    falsePairs,
    falseMatches,
    falseMatchRate: falseMatches / falsePairs,
    ...mapValues(estimates, ({ value }) => value),
  };
  const checks = limitsFor(name, plan).map(({ expect, limit }) => {
    const excess = figures[DATASET_LIMITS[expect]] - limit;
    return { expect, limit, passed: expect.startsWith("max") ? excess <= 0 : excess >= -ROUNDING };
  });
  const misses = missed.sort((one, other) => one.similarity - other.similarity).slice(0, LISTED_PAIRS);
  return {
    ...figures,
    intervals: {
      ...mapValues(estimates, (each) => boundsOf(each, retrieval)),
      falseMatchRate: falseMatchInterval(retrieval, figures.falseMatchRate),
    },
    checks,
    misses: misses.map((pair) => withPaths(pair, items)),
    wrongHits: retrieval.wrongHits.map((pair) => withPaths(pair, items)),
  };
}

// The tests of whether a dataset's figures changed. Both sides are scored on the same images, groups and halves.

import tCdf from "@stdlib/stats-base-dists-t-cdf";
import type { Retrieval } from "../../measure/retrieval.ts";
import { similarity } from "../../metrics/hash.ts";
import type { Hash } from "../../metrics/index.ts";
import { isMatch, type MatchRule } from "../../metrics/match.ts";
import { DATASET_FIGURES, type DatasetFigure } from "../../results/datasets.ts";
import { type Estimate, noiseOf, shareOf } from "../figures/retrieval.ts";
import { type Evidence, evidenceOf, MIN_FIXTURES } from "./evidence.ts";
import { wouldGainByReindex } from "./lookups.ts";
import { type Both, mapBoth } from "./pairing.ts";
import { tTestBeyond } from "./significance.ts";

/** Shares of the false-alarm budget. Recall at the threshold is what users of the hasher get, so it has the most. */
const WEIGHTS = { recall: 8, averagePrecision: 4, recallAtPrecision: 1, recallAtRank1: 2, storedRecall: 4 };

export function figureEvidence(
  sides: Both<Record<DatasetFigure, Estimate>>,
  tolerance: number,
): Evidence<DatasetFigure>[] {
  const groups = valuesOf(sides.after.recall).length;
  return DATASET_FIGURES.map((figure) => {
    const estimates = mapBoth(sides, (side) => side[figure]);
    const [wholes, values] = [mapBoth(estimates, ({ value }) => value), mapBoth(estimates, valuesOf)];
    // Any small shift moves some pairs across a threshold, so a share must be conclusively past the tolerance.
    if ("byGroup" in estimates.after)
      return { ...evidenceOf(figure, values, (each) => tTestBeyond(each, tolerance), WEIGHTS[figure]), ...wholes };
    const change = wholes.after - wholes.before;
    const { variance, degrees } = noiseOf({
      value: change,
      byHalf: values.after.map((half, at) => half - values.before[at]!),
    });
    const p = change === 0 ? 0.5 : tCdf(-Math.abs(change) / Math.sqrt(variance), degrees);
    return { figure, ...wholes, ...(groups >= MIN_FIXTURES && { p }), weight: change === 0 ? 0 : WEIGHTS[figure] };
  });
}

const valuesOf = (estimate: Estimate) => ("byGroup" in estimate ? estimate.byGroup : estimate.byHalf);

/** The recall of today's queries among the earlier hashes of the references. Without queries, both images take a turn. */
export function storedRecallOf(
  { truePairs }: Retrieval,
  hashOf: Both<(id: number) => Hash>,
  rule: MatchRule,
  symmetric: boolean,
): Estimate {
  const finds = (query: number, reference: number) =>
    Number(isMatch(rule, similarity(hashOf.after(query), hashOf.before(reference))));
  return shareOf(truePairs, ({ a, b }) => (symmetric ? (finds(a, b) + finds(b, a)) / 2 : finds(a, b)));
}

/** Gives evidence only if hashing the references again would help. Otherwise any fall is a regression. */
export function storedRecallEvidence(recall: Both<Estimate>, stored: Estimate, tolerance: number): Evidence[] {
  const values = { before: valuesOf(recall.before), after: valuesOf(stored), reindexed: valuesOf(recall.after) };
  if (!wouldGainByReindex(values, tolerance)) return [];
  return [evidenceOf("storedMatchRate", values, (each) => tTestBeyond(each, tolerance), WEIGHTS.storedRecall)];
}

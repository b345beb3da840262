// The tests of whether a dataset's figures changed. Both sides are scored on the same images, groups and halves.

import tCdf from "@stdlib/stats-base-dists-t-cdf";
import type { Retrieval } from "../../measure/retrieval.ts";
import { similarity } from "../../metrics/hash.ts";
import type { Hash } from "../../metrics/index.ts";
import { isMatch, type MatchRule } from "../../metrics/match.ts";
import { DATASET_FIGURES, type DatasetFigure } from "../../results/datasets.ts";
import { type Estimate, type Estimates, noiseOf, type Share, shareOf } from "../figures/retrieval.ts";
import { type Evidence, evidenceOf, MIN_FIXTURES } from "./evidence.ts";
import { wouldGainByReindex } from "./lookups.ts";
import { type Both, mapBoth } from "./pairing.ts";
import { canBeSignificant, signTest, tTestBeyond } from "./significance.ts";

/** Shares of the false-alarm budget. Recall at the threshold is what users of the hasher get, so it has the most. */
const WEIGHTS = { recall: 8, averagePrecision: 4, recallAtPrecision: 1, recallAtRank1: 2, storedRecall: 4 };

export function figureEvidence(sides: Both<Estimates>, tolerance: number): Evidence<DatasetFigure>[] {
  const isTested = sides.after.recall.sums.length >= MIN_FIXTURES;
  return DATASET_FIGURES.map((figure) => {
    const { before, after } = mapBoth(sides, (side): Estimate => side[figure]);
    if ("sums" in before || "sums" in after)
      return shareEvidence(figure, { before, after } as Both<Share>, tolerance, WEIGHTS[figure]);
    const change = after.value - before.value;
    const { variance, degrees } = noiseOf({
      value: change,
      byHalf: after.byHalf.map((half, at) => half - before.byHalf[at]!),
    });
    const p = change === 0 ? 0.5 : tCdf(-Math.abs(change) / Math.sqrt(variance), degrees);
    return {
      figure,
      before: before.value,
      after: after.value,
      ...(isTested && { p }),
      weight: change === 0 ? 0 : WEIGHTS[figure],
    };
  });
}

/**
 * Any small shift moves some pairs across a threshold, so a share must be conclusively past the tolerance. A t-test
 * trusts a handful of changed groups too much, so the sign test that a case's match rate gets must agree.
 */
function shareEvidence<const Figure>(
  figure: Figure,
  sides: Both<Share>,
  tolerance: number,
  weight: number,
): Evidence<Figure> {
  const changes = sides.after.sums.map((sum, at) => sum - sides.before.sums[at]!);
  const isEligible = canBeSignificant(changes, tolerance);
  const test = (differences: number[]) => Math.max(tTestBeyond(differences, tolerance), signTest(changes, tolerance));
  const evidence = evidenceOf(
    figure,
    mapBoth(sides, ({ byGroup }) => byGroup),
    test,
    isEligible ? weight : 0,
  );
  return { ...evidence, ...mapBoth(sides, ({ value }) => value) };
}

/** The recall of today's queries among the earlier hashes of the references. Without queries, both images take a turn. */
export function storedRecallOf(
  { truePairs }: Retrieval,
  hashOf: Both<(id: number) => Hash>,
  rule: MatchRule,
  symmetric: boolean,
): Share {
  const finds = (query: number, reference: number) =>
    Number(isMatch(rule, similarity(hashOf.after(query), hashOf.before(reference))));
  return shareOf(truePairs, ({ a, b }) => (symmetric ? (finds(a, b) + finds(b, a)) / 2 : finds(a, b)));
}

/** Gives evidence only if hashing the references again would help. Otherwise any fall is a regression. */
export function storedRecallEvidence({ before, after }: Both<Share>, stored: Share, tolerance: number): Evidence[] {
  const values = { before: before.byGroup, after: stored.byGroup, reindexed: after.byGroup };
  if (!wouldGainByReindex(values, tolerance)) return [];
  return [shareEvidence("storedMatchRate", { before, after: stored }, tolerance, WEIGHTS.storedRecall)];
}

import type { Hash } from "../../metrics/index.ts";
import { isMatch, type MatchRule } from "../../metrics/match.ts";
import { histogramOfPairs } from "../../metrics/pairs.ts";
import { metricFor } from "../../metrics/stored.ts";
import { countFrom, cutOff } from "../../results/histogram.ts";
import { type Evidence, evidenceOf, shareAmongSignTests } from "./evidence.ts";
import { type Both, differentOnly, mapBoth, type Paired, perFixture, sameScale } from "./pairing.ts";
import { signTest, tTest, tTestBeyond } from "./significance.ts";

/** Shares of the false-alarm budget. The means of single cases get the most: one broken case is the hardest to detect. */
const WEIGHTS = {
  mean: { cases: 12, overall: 2 },
  matchRate: { cases: 6, overall: 2 },
  recall: { cases: 4, overall: 1 },
};

/** The false-match rate at which two models' recalls are compared. */
const EQUAL_FALSE_MATCH_RATE = 0.01;

export interface Robustness {
  overall: Evidence[];
  cases: { id: string; evidence: Evidence[] }[];
}

/** What one copy adds to a figure. `lenient` uses the low end of the range in which an estimated cut-off may lie. */
type Scorer = (similarity: number, lenient: boolean) => number;

export function robustnessEvidence(paired: Paired, tolerance: number): Robustness {
  const { cases, hashers } = paired;
  const { originals } = differentOnly(paired);
  const scorers = new Map<keyof typeof WEIGHTS, Both<Scorer>>();
  if (sameScale(paired)) scorers.set("mean", { before: Number, after: Number });
  scorers.set("matchRate", mapBoth(hashers, matchScorer));
  if (!sameScale(paired) && originals.after.length > 1) scorers.set("recall", mapBoth(originals, recallScorer));

  const matching = cases.filter(({ mustDiffer }) => !mustDiffer);
  const step = 1 / metricFor(hashers.after).steps(hashers.after.length);
  const result: Robustness = { overall: [], cases: cases.map(({ id }) => ({ id, evidence: [] })) };
  for (const [figure, scorer] of scorers) {
    const evidenceOver = (
      over: Both<number[]>[],
      test: (differences: number[]) => number,
      weight: number,
    ): Evidence => {
      const under = (favoured?: keyof Both<unknown>) =>
        mapBoth(scorer, (score, side) =>
          perFixture(over.map((each) => each[side].map((value) => score(value, side === favoured)))),
        );
      const evidence = evidenceOf(figure, under(), test, weight);
      if (figure !== "recall" || evidence.p === undefined) return evidence;
      // The change must stand even if the losing side's cut-off came out too high by chance.
      const fell = evidence.after < evidence.before;
      const cautious = evidenceOf(figure, under(fell ? "after" : "before"), test, weight);
      return { ...evidence, p: cautious.after < cautious.before === fell ? cautious.p : 1 };
    };
    const { cases: weight } = WEIGHTS[figure];
    // Any small shift moves some copies across the threshold, so a rate must be conclusively past the tolerance.
    const margin = figure === "mean" ? 0 : tolerance;
    const test = (values: number[]) => (figure === "mean" ? tTest(values, step) : signTest(values, margin));
    const perCase = cases.map((each) => ({
      ...evidenceOver([each], test, weight / cases.length),
      riseIsBad: each.mustDiffer,
    }));
    const weighted = figure === "mean" ? perCase : shareAmongSignTests(perCase, weight, margin);
    for (const [index, evidence] of weighted.entries()) result.cases[index]!.evidence.push(evidence);
    if (matching.length > 1)
      result.overall.push(evidenceOver(matching, (values) => tTestBeyond(values, margin), WEIGHTS[figure].overall));
  }
  return result;
}

function matchScorer(rule: MatchRule): Scorer {
  return (similarity) => Number(isMatch(rule, similarity));
}

/** A copy is recalled if it scores above all but EQUAL_FALSE_MATCH_RATE of the pairs of different images. */
function recallScorer(originals: Hash[]): Scorer {
  const histogram = histogramOfPairs(originals);
  const allowed = EQUAL_FALSE_MATCH_RATE * countFrom(histogram);
  // Two standard deviations of a count of rare events.
  const [strict, loose] = [cutOff(histogram, allowed), cutOff(histogram, allowed + 2 * Math.sqrt(allowed))];
  return (similarity, lenient) => Number(similarity > ((lenient ? loose : strict) ?? -1));
}

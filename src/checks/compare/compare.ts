import { sum } from "es-toolkit";
import type { Change, Comparison, Compatibility } from "../../results/comparison.ts";
import type { Failure } from "../../results/results.ts";
import type { Rulebook } from "../evaluate.ts";
import { regressionFailures, separationFailures } from "../kinds/regression.ts";
import { judgeCompatibility } from "./compatibility.ts";
import { compareCurves } from "./curves.ts";
import { decide, type Evidence, MIN_FIXTURES } from "./evidence.ts";
import { compareFalseMatches } from "./false-matches.ts";
import { differentOnly, pairUp, type Sides } from "./pairing.ts";
import { weighRanking } from "./ranking.ts";
import { weighRobustness } from "./robustness.ts";
import { weighSeparation } from "./separation.ts";

/** A hasher and what it is measured against. */
export interface Contest extends Sides {
  hasher: string;
  /** Set when `before` is another hasher of the same spec. */
  against?: string;
  compatible: Compatibility["required"];
}

/** Judges all of a run's contests together, because they share one budget of false alarms. */
export function compareAll(
  contests: Contest[],
  { regression: { tolerance }, distinct }: Rulebook,
): { comparisons: Comparison[]; failures: Failure[] } {
  const weighed = contests
    .map((contest) => ({ contest, paired: pairUp(contest) }))
    .filter(({ paired }) => paired.paths.length > 0)
    .map((each) => ({
      ...each,
      robustness: weighRobustness(each.paired),
      ranking: weighRanking(differentOnly(each.paired), distinct, tolerance),
      separation: weighSeparation(differentOnly(each.paired)),
    }));
  const tests = weighed.flatMap(({ robustness, ranking, separation }) => [
    ...ranking,
    ...robustness.overall,
    ...robustness.cases.flatMap(({ evidence }) => evidence),
    ...(separation ? [separation.evidence] : []),
  ]);
  const totalWeight = sum(tests.map(({ weight }) => weight));

  const failures: Failure[] = [];
  const comparisons = weighed.map(
    ({ contest: { hasher, against, compatible }, paired, robustness, ranking, separation: gap }): Comparison => {
      const separation = gap && decide(gap.evidence, totalWeight, tolerance);
      if (separation?.verdict === "worse" && !gap?.differentRose) separation.verdict = "unclear";
      const compatibility = judgeCompatibility({ hasher, against }, paired, compatible);
      const falseMatches = compareFalseMatches(paired, compatibility.result.changed, distinct.gate !== undefined);
      // Copies also come closer when everything does. That is a collapse, not an improvement.
      const { before, after } = paired.hashers;
      const collapsing =
        after.controls === "fail" ||
        falseMatches?.verdict === "worse" ||
        (gap?.differentRose && separation && separation.after < separation.before - tolerance) ||
        (after.distinct?.outcome === "fail" && after.distinct.falseMatches > (before.distinct?.falseMatches ?? 0));
      const judged = (evidence: Evidence): Change => {
        const change = decide(evidence, totalWeight, tolerance);
        return collapsing && change.verdict === "better" ? { ...change, verdict: "unclear" } : change;
      };
      const cases = robustness.cases.map(({ id, evidence }) => ({ id, changes: evidence.map(judged) }));
      const comparison: Comparison = {
        hasher,
        ...(against === undefined ? {} : { against }),
        ...(before.version === undefined ? {} : { baseVersion: before.version }),
        fixtures: paired.paths.length,
        tested: paired.paths.length >= MIN_FIXTURES,
        tolerance,
        compatibility: compatibility.result,
        ...(separation ? { separation } : {}),
        ...(falseMatches ? { falseMatches } : {}),
        overall: [...robustness.overall, ...ranking].map(judged),
        cases,
        curves: compareCurves(paired, cases),
      };
      failures.push(
        ...separationFailures(comparison, paired),
        ...compatibility.failures,
        ...regressionFailures(comparison, paired),
      );
      return comparison;
    },
  );
  return { comparisons, failures };
}

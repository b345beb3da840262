import type { Change, Comparison, Compatibility } from "../../results/comparison.ts";
import type { Failure } from "../../results/results.ts";
import { percentsApart, quote } from "../../text.ts";
import type { Rulebook } from "../judge.ts";
import { sum } from "../statistics.ts";
import { judgeCompatibility } from "./compatibility.ts";
import { compareCurves } from "./curves.ts";
import { decide, type Evidence, MIN_FIXTURES } from "./evidence.ts";
import { type Both, differentOnly, pairUp, type Side } from "./pairing.ts";
import { weighRanking } from "./ranking.ts";
import { weighRobustness } from "./robustness.ts";
import { weighSeparation } from "./separation.ts";

/** A hasher and what it is measured against. */
export interface Contest extends Both<Side> {
  hasher: string;
  /** Set when `before` is another hasher of the same spec. */
  against?: string;
  compatible: Compatibility["required"];
}

const FIGURE_NAMES: Record<Change["figure"], string> = {
  mean: "mean similarity",
  matchRate: "match rate",
  recall: "recall at an equal false-match rate",
  separation: "separation",
  auc: "AUC",
  equalErrorRate: "equal-error rate",
  averagePrecision: "micro-average precision",
  recallAtTarget: "recall at the target false-match rate",
  recallAtPrecision: "recall at the target precision",
};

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
      // Copies also come closer when everything does. That is a collapse, not an improvement.
      const { before, after } = paired.hashers;
      const collapsing =
        (gap?.differentRose && separation && separation.after < separation.before - tolerance) ||
        (after.distinct?.outcome === "fail" && after.distinct.falseMatches > (before.distinct?.falseMatches ?? 0));
      const judged = (evidence: Evidence): Change => {
        const change = decide(evidence, totalWeight, tolerance);
        return collapsing && change.verdict === "better" ? { ...change, verdict: "unclear" } : change;
      };
      const compatibility = judgeCompatibility(paired, compatible);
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
        overall: [...robustness.overall, ...ranking].map(judged),
        cases,
        curves: compareCurves(paired, cases),
      };
      failures.push(...failuresOf(comparison, compatibility.fault));
      return comparison;
    },
  );
  return { comparisons, failures };
}

function failuresOf(
  { hasher, against, separation, overall, cases }: Comparison,
  incompatible: string | undefined,
): Failure[] {
  const who = against === undefined ? quote(hasher) : `${quote(hasher)} against ${quote(against)}`;
  const failures: Failure[] = [];
  if (separation?.verdict === "worse") {
    failures.push({
      kind: "separation",
      hasher,
      message: `${who}: different images moved closer, relative to edited copies; the ${describe(separation)}.`,
    });
  }
  if (incompatible)
    failures.push({
      kind: "compatibility",
      hasher,
      message: `${who}: stored hashes would stop working. ${incompatible}`,
    });
  for (const { id, changes } of [{ id: undefined, changes: overall }, ...cases]) {
    const worse = changes.filter(({ verdict }) => verdict === "worse").map(describe);
    if (worse.length === 0) continue;
    const message = `${who} ${id === undefined ? "over all cases" : `after ${quote(id)}`}: the ${worse.join("; the ")}.`;
    failures.push({ kind: "regression", hasher, ...(id === undefined ? {} : { case: id }), message });
  }
  return failures;
}

function describe({ figure, before, after }: Change): string {
  const [from, to] = percentsApart(before, after);
  return `${FIGURE_NAMES[figure]} ${after < before ? "fell" : "rose"} from ${from} to ${to}`;
}

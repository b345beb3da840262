// Compares each hasher with its anchor, so that losses too small to fail one by one fail once they add up.

import { isEqual, sumBy } from "es-toolkit";
import type { AnchorComparison } from "../../results/anchor.ts";
import type { Change, Comparison } from "../../results/comparison.ts";
import type { HasherResult, Results } from "../../results/results.ts";
import { meantToMatch } from "../figures/cases.ts";
import { type Alignment, alignmentOf, anchorScores, anchorsField, ownScores, type Scores } from "./anchor-scores.ts";
import type { StoredRun } from "./earlier-run.ts";
import { decide, type Evidence, evidenceOf } from "./evidence.ts";
import { type Both, mapBoth, perFixture } from "./pairing.ts";
import { signTest, tTest } from "./significance.ts";

/** Each figure's scores, its test for one case, and the weight that its cases share. An overall figure weighs 1. */
const FIGURES = [
  { figure: "mean", field: "similarities", test: tTest, weight: 12 },
  { figure: "matchRate", field: "matched", test: signTest, weight: 4 },
] as const;

/** The anchor is a second look at the same scores, so it gets this share of the baseline's budget of false alarms. */
const BUDGET_SHARE = 0.5;

type Today = Pick<Results, "fixtures" | "hashers" | "comparisons">;
type Changes = Pick<Comparison, "overall" | "cases">;

const anyIs = (verdict: Change["verdict"], changes: Change[]) => changes.some((each) => each.verdict === verdict);

export const hasRegression = ({ overall, cases }: Changes) =>
  anyIs("worse", overall) || cases.some(({ changes }) => anyIs("worse", changes));

/** Gives the comparisons with the anchors that differ from the baseline, and the anchors that this run hands on. */
export function compareWithAnchors(today: Today, earlier: StoredRun): Pick<Results, "anchors" | "anchorComparisons"> {
  const gathered = today.comparisons
    .filter(({ against }) => against === undefined)
    .map((withBaseline) => gather(withBaseline, today, earlier));
  const allEvidence = gathered.flatMap(({ overall, cases }) => [...overall, ...cases.flatMap((each) => each.evidence)]);
  const totalWeight = sumBy(allEvidence, ({ weight }) => weight) / BUDGET_SHARE;

  const decided = gathered.map(({ withBaseline, scores, overall, cases }) => {
    const { hasher, tolerance } = withBaseline;
    // Scores that equal the baseline's have been judged already, and must not fail or move the anchor on a repeat.
    const hasChanged = !isEqual(scores.own, scores.baseline);
    // Where the anchor is the baseline, only the comparison with the baseline can find a regression.
    const isSeparate = !isEqual(scores.anchor, scores.baseline);
    const counts = {
      worse: hasChanged && isSeparate,
      better: hasChanged && !mayBeCollapsing(withBaseline, today.hashers[hasher]!),
      unclear: true,
      same: true,
    };
    const changeOf = (evidence: Evidence): Change => {
      const change = decide(evidence, totalWeight, tolerance);
      return counts[change.verdict] ? change : { ...change, verdict: "unclear" };
    };
    const comparison: AnchorComparison = {
      hasher,
      overall: overall.map(changeOf),
      cases: cases.map(({ id, evidence }) => ({ id, changes: evidence.map(changeOf) })),
    };
    const moving = casesToMove(comparison, withBaseline, today.hashers[hasher]!);
    const next = scores.anchor.map((each, at) => (moving.has(each.id) ? scores.own[at]! : each));
    return { comparison, isListed: isSeparate && cases.length > 0, next, own: scores.own };
  });

  const anchorComparisons = decided.filter(({ isListed }) => isListed).map(({ comparison }) => comparison);
  return {
    ...anchorsField(decided.map(({ comparison, next, own }) => [comparison.hasher, next, own])),
    ...(anchorComparisons.length > 0 && { anchorComparisons }),
  };
}

function gather(withBaseline: Comparison, today: Today, earlier: StoredRun) {
  const { hasher: name } = withBaseline;
  const hasher = today.hashers[name]!;
  const alignment = alignmentOf(earlier, today, name);
  const scores = {
    own: ownScores(hasher),
    baseline: alignment.align(ownScores(earlier.hashers[name]!)),
    anchor: alignment.align(anchorScores(earlier, name)),
  };
  return { withBaseline, scores, ...anchorEvidence({ before: scores.anchor, after: scores.own }, alignment, hasher) };
}

function anchorEvidence(scores: Both<Scores>, alignment: Alignment, hasher: HasherResult) {
  const matching = matchingIds(hasher);
  const pairs = scores.after
    .map((after, at) => ({ id: after.id, before: scores.before[at]!, after }))
    .filter(({ id }) => alignment.cases.has(id));
  const figures = FIGURES.filter(({ figure }) => figure !== "mean" || alignment.sameScale);
  const valuesOver = (over: typeof pairs, field: (typeof FIGURES)[number]["field"]) =>
    mapBoth(scores, (_, side) =>
      perFixture(over.map((each) => alignment.pictures.map((at) => each[side][field][at]!))),
    );

  const averaged = pairs.filter(({ id }) => matching.has(id));
  return {
    overall:
      averaged.length > 1
        ? figures.map(({ figure, field }) => evidenceOf(figure, valuesOver(averaged, field), tTest, 1))
        : [],
    cases: pairs.map((pair) => ({
      id: pair.id,
      evidence: figures.map(({ figure, field, test, weight }) => ({
        ...evidenceOf(figure, valuesOver([pair], field), test, weight / pairs.length),
        riseIsBad: !matching.has(pair.id),
      })),
    })),
  };
}

const matchingIds = ({ cases }: HasherResult) => new Set(meantToMatch(cases).map(({ id }) => id));

/** Copies also come closer when all images do. An anchor that rose with them would make the repair a regression. */
function mayBeCollapsing({ separation, spread, falseMatches, tolerance }: Comparison, hasher: HasherResult): boolean {
  return (
    hasher.controls === "fail" ||
    hasher.distinct?.outcome === "fail" ||
    falseMatches?.verdict === "worse" ||
    spread?.verdict === "worse" ||
    (separation !== undefined && separation.after < separation.before - tolerance)
  );
}

/** A regression moves the anchor too: the run that carries it fails, and is no baseline until the user accepts it. */
function casesToMove(withAnchor: Changes, withBaseline: Changes, hasher: HasherResult): Set<string> {
  const matching = matchingIds(hasher);
  const baselineChanges = new Map(withBaseline.cases.map(({ id, changes }) => [id, changes]));
  const moving = withAnchor.cases.filter(({ id, changes }) => {
    const isAveraged = matching.has(id);
    const sinceAnchor = [...changes, ...(isAveraged ? withAnchor.overall : [])];
    // Other figures, such as AUC, also fall in a collapse, while the scores that an anchor holds rise.
    const sinceBaseline = [...(baselineChanges.get(id) ?? []), ...(isAveraged ? withBaseline.overall : [])].filter(
      (change) => change.figure === "lost" || FIGURES.some(({ figure }) => figure === change.figure),
    );
    const hasLost = changes.some(({ before, after }) => (isAveraged ? after < before : after > before));
    return anyIs("worse", [...sinceAnchor, ...sinceBaseline]) || (anyIs("better", sinceAnchor) && !hasLost);
  });
  return new Set(moving.map(({ id }) => id));
}

import { isMatch } from "../../metrics/match.ts";
import type { CheckOutcome } from "../../results/checks.ts";
import type { Change, Comparison } from "../../results/comparison.ts";
import { EXAMPLES, type Failure } from "../../results/results.ts";
import { asName, asPath, listOf, message } from "../../support/message.ts";
import { isErrorRate, mayBeWorse } from "../compare/direction.ts";
import type { Paired, PairedCase } from "../compare/pairing.ts";
import type { CheckKind, Figures, FoundFailure, ListedCheck } from "../define.ts";
import { changeInWords, comparedHashers, hashersOf } from "../words.ts";
import { anchorChecks, anchorFailures } from "./anchor.ts";

import { declinedChecks } from "./declined.ts";

/** Edited copies must match their originals no worse than in the baseline: over all cases, and in each. */
export const regression: CheckKind = {
  kind: "regression",
  advice: ["Check what changed in the hasher, or in how it reads images."],
  ofRobustness: true,
  list: (figures) => [...listComparisons(figures), ...anchorChecks(figures), ...declinedChecks.list(figures)],
  findFailures: (input) => [
    ...input.compared.flatMap(({ comparison, paired }) => failuresOf(comparison, paired)),
    ...anchorFailures(input),
    ...declinedChecks.findFailures(input),
  ],
};

function listComparisons({ comparisons, hashers }: Figures): ListedCheck[] {
  return comparisons.flatMap(({ hasher, overall, cases }) => {
    const differing = new Set(hashers[hasher]?.cases.filter(({ mustDiffer }) => mustDiffer).map(({ id }) => id));
    const outcomeOf = (changes: Change[], riseIsBad: boolean): CheckOutcome =>
      changes.some((each) => mayBeWorse(each, riseIsBad || isErrorRate(each.figure))) ? "inconclusive" : "pass";
    return [
      ...(overall.length > 0 ? [{ hasher, outcome: outcomeOf(overall, false) }] : []),
      ...cases.map(({ id, changes }) => {
        return { hasher, case: id, outcome: outcomeOf(changes, differing.has(id)), limit: "must not regress" };
      }),
    ];
  });
}

function failuresOf(comparison: Comparison, paired: Paired): FoundFailure[] {
  const { overall, cases } = comparison;
  const byId = new Map(paired.cases.map((each) => [each.id, each]));
  return [{ id: undefined, changes: overall }, ...cases].flatMap(({ id, changes }) => {
    const worse = changes.filter(({ verdict }) => verdict === "worse").map(changeInWords);
    if (worse.length === 0) return [];
    const over = id === undefined ? paired.cases.filter(({ mustDiffer }) => !mustDiffer) : [byId.get(id)!];
    const examples = greatestLosses(over, paired);
    const most =
      examples.length > 0 ? message` Most of all for ${listOf(examples.map(({ path }) => asPath(path)))}.` : "";
    const where = id === undefined ? "over all cases" : message`after ${asName(id)}`;
    const text = message`${comparedHashers(comparison)} ${where}: the ${worse.join("; the ")}.${most}`;
    return { ...hashersOf(comparison), ...(id !== undefined && { case: id }), message: text, examples };
  });
}

/** The copies that went furthest the wrong way, at most one for each fixture. Those that crossed the threshold come first. */
function greatestLosses(cases: PairedCase[], { paths, hashers }: Paired): NonNullable<Failure["examples"]> {
  const losses = paths.flatMap((path, fixture) => {
    const copies = cases.map(({ id, mustDiffer, ...sides }) => {
      const [before, similarity] = [sides.before[fixture]!, sides.after[fixture]!];
      const crossed =
        isMatch(hashers.before, before) !== mustDiffer && isMatch(hashers.after, similarity) === mustDiffer;
      // Adding 4 ranks a copy that crossed the threshold above all others, whose losses are within ±2.
      const loss = (before - similarity) * (mustDiffer ? -1 : 1) + (crossed ? 4 : 0);
      return { path, case: id, before, similarity, loss };
    });
    return copies.sort((a, b) => b.loss - a.loss).slice(0, 1);
  });
  const greatest = losses.filter(({ loss }) => loss > 0).sort((a, b) => b.loss - a.loss);
  return greatest.slice(0, EXAMPLES).map(({ loss, ...example }) => example);
}

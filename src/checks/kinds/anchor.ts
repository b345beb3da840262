// The regression check against the anchor: many small losses must not add up to a large one.

import type { AnchorComparison } from "../../results/anchor.ts";
import type { Change } from "../../results/comparison.ts";
import { asName, joinMessages, listOf, type Message, message } from "../../support/message.ts";
import { hasRegression } from "../compare/anchor.ts";
import { mayBeWorse } from "../compare/direction.ts";
import type { CheckInput, Figures, FoundFailure, ListedCheck } from "../define.ts";
import { changeInWords } from "../words.ts";

export const ANCHOR_CHECK = "anchor";

/** A hasher that regressed from the baseline itself has that finding, and needs no second one for the same loss. */
function comparisonsToReport({ anchorComparisons = [], comparisons }: Figures): AnchorComparison[] {
  const regressed = comparisons.filter((each) => each.against === undefined && hasRegression(each));
  return anchorComparisons.filter(
    (each) => !hasRegression(each) || !regressed.some(({ hasher }) => hasher === each.hasher),
  );
}

export function anchorChecks(figures: Figures): ListedCheck[] {
  return comparisonsToReport(figures).map(({ hasher, overall, cases }) => {
    const differing = new Set(
      figures.hashers[hasher]?.cases.filter(({ mustDiffer }) => mustDiffer).map(({ id }) => id),
    );
    const isUnclear =
      overall.some((change) => mayBeWorse(change)) ||
      cases.some(({ id, changes }) => changes.some((change) => mayBeWorse(change, differing.has(id))));
    return { hasher, check: ANCHOR_CHECK, outcome: isUnclear ? "inconclusive" : "pass" };
  });
}

export function anchorFailures({ figures, baselineSource = [] }: CheckInput): FoundFailure[] {
  return comparisonsToReport(figures)
    .filter(hasRegression)
    .map((comparison) => ({
      hasher: comparison.hasher,
      check: ANCHOR_CHECK,
      message: message`${asName(comparison.hasher)} has lost robustness in small steps, which began before ${baselineSource}. Since its anchor, ${lossesInWords(comparison)}`,
    }));
}

/** The figures over all cases, or else those of the case that moved furthest, and then the names of the others. */
function lossesInWords({ overall, cases }: AnchorComparison): Message {
  const worseOf = (changes: Change[]) => changes.filter(({ verdict }) => verdict === "worse");
  const sizeOf = (changes: Change[]) => Math.max(...changes.map(({ before, after }) => Math.abs(after - before)));
  const worseCases = cases
    .map(({ id, changes }) => ({ id, changes: worseOf(changes) }))
    .filter(({ changes }) => changes.length > 0)
    .sort((a, b) => sizeOf(b.changes) - sizeOf(a.changes));
  const inWords = (changes: Change[]) => `the ${changes.map(changeInWords).join("; the ")}.`;
  const named = (lead: string, some: typeof worseCases) =>
    some.length > 0 ? [message`${lead} after ${listOf(some.map(({ id }) => asName(id)))}.`] : [];

  if (worseOf(overall).length > 0)
    return joinMessages([`over all cases, ${inWords(worseOf(overall))}`, ...named("Most of all", worseCases)], " ");
  const { id, changes } = worseCases[0]!;
  return joinMessages(
    [message`after ${asName(id)}, ${inWords(changes)}`, ...named("It is also worse", worseCases.slice(1))],
    " ",
  );
}

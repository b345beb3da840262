import { maxBy, uniqBy } from "es-toolkit";
import { checkKinds } from "../checks/index.ts";
import type { AnchorComparison } from "../results/anchor.ts";
import type { Check, CheckOutcome } from "../results/checks.ts";
import type { Change } from "../results/comparison.ts";
import type { Results } from "../results/results.ts";
import { asName, joinMessages, type Message, message } from "../support/message.ts";
import { count, percentsApart } from "../support/text.ts";
import { FIGURE_LABELS } from "./labels.ts";

export interface Verdict {
  /** `ungated` if robustness was not checked, and `inconclusive` after a large fall that may be chance. Neither fails. */
  outcome: Exclude<CheckOutcome, "accepted">;
  headline: string;
  /** What the run covered. */
  scope: Message;
  /** How many checks had a limit, and how many of them failed. */
  checks: number;
  failed: number;
}

/** Whether a check tested a hasher's quality against a limit, rather than only the run's validity. */
export const isGate = ({ kind, outcome }: Check) => outcome !== "ungated" && !checkKinds.get(kind)?.validityOnly;

/** `all` holds every check of the run, and `cases` the cases of all hashers. */
export function verdictOf(
  results: Results,
  all: Check[],
  cases: { id: string; outcome: CheckOutcome }[],
  partsOf: (sentence: string) => Message,
): Verdict {
  const { fixtures, hashers, accepted, baseline, comparisons, caveats = [] } = results;
  const ungated = cases.filter(({ outcome }) => outcome === "ungated").length;
  const paired = comparisons.some(({ against }) => against === undefined);
  const sizes = [
    count(Object.keys(hashers).length, "hasher"),
    count(uniqBy(cases, ({ id }) => id).length, "case"),
    count(fixtures.length, "fixture"),
  ];
  const sentences = [
    `${sizes.join(", ")}.`,
    baseline ? message`${paired ? "Compared" : "Nothing pairs"} with ${partsOf(baseline.source)}.` : "No baseline.",
    ...(ungated > 0 ? [`${count(ungated, "result")} measured but not gated.`] : []),
    ...caveats.map(partsOf),
  ];

  const withOutcome = (wanted: CheckOutcome) => all.filter(({ outcome }) => outcome === wanted).length;
  const [failed, inconclusive] = [withOutcome("fail"), withOutcome("inconclusive")];
  const checks = failed > 0 || all.some(isGate) ? all.length - withOutcome("ungated") : 0;
  const reservations = [
    ...(accepted.length > 0 ? [`${count(accepted.length, "failure")} accepted`] : []),
    ...(inconclusive > 0 ? [`${inconclusive} of ${count(checks, "check")} not conclusive`] : []),
  ];
  const scope = joinMessages(sentences, " ");
  const verdict = (outcome: Verdict["outcome"], headline: string) => ({ outcome, headline, scope, checks, failed });
  if (failed > 0) return verdict("fail", `${failed} of ${count(checks, "check")} failed`);
  if (checks === 0) return verdict("ungated", "measured, but nothing was checked");
  const unreserved = checks === 1 ? "the one check passed" : `all ${count(checks, "check")} passed`;
  const passed = reservations.length > 0 ? `passed, with ${reservations.join(" and ")}` : unreserved;
  const checksRobustness = all.some((check) => isGate(check) && checkKinds.get(check.kind)?.ofRobustness);
  if (!checksRobustness) return verdict("ungated", `robustness was not checked; otherwise ${passed}`);
  const fall = inconclusive > 0 && largestUnsettledFall(results);
  if (!fall) return verdict("pass", passed);
  const [from, to] = percentsApart(fall.before, fall.after);
  const moved = `one ${FIGURE_LABELS[fall.figure]} went from ${from} to ${to}`;
  const headline = `${passed}: ${moved}, which about ${count(fall.fixturesNeeded!, "fixture")} would settle`;
  // The headline holds no text of the user's, so the scope names the hasher and the case.
  const where = fall.case === undefined ? "over all cases" : message`after ${asName(fall.case)}`;
  const place = message`That is of ${asName(fall.hasher)} ${where}${fall.sinceAnchor ? ", since its anchor" : ""}.`;
  return { ...verdict("inconclusive", headline), scope: message`${place} ${scope}` };
}

function largestUnsettledFall({ comparisons, anchorComparisons = [] }: Results) {
  const changesOf = ({ hasher, overall, cases }: AnchorComparison, sinceAnchor: boolean, more: Change[] = []) =>
    [...overall, ...cases.flatMap(({ id, changes }) => changes.map((each) => ({ ...each, case: id }))), ...more].map(
      (change: Change & { case?: string }) => ({ ...change, hasher, sinceAnchor }),
    );
  const changes = [
    ...comparisons.flatMap((each) => changesOf(each, false, each.compatibility.lookups)),
    ...anchorComparisons.flatMap((each) => changesOf(each, true)),
  ];
  const unsettled = changes.filter(({ fixturesNeeded }) => fixturesNeeded);
  return maxBy(unsettled, ({ before, after }) => Math.abs(after - before));
}

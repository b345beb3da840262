import { maxBy, partition, sumBy, uniqBy } from "es-toolkit";
import { searchedLists } from "../checks/database-words.ts";
import { checkKinds } from "../checks/index.ts";
import { isSlowdownCheck } from "../checks/kinds/slowdown.ts";
import { worstOutcome } from "../checks/list.ts";
import type { Check, CheckOutcome } from "../results/checks.ts";
import type { Results } from "../results/results.ts";
import { asCode, asName, joinMessages, type Message, message } from "../support/message.ts";
import { count, numeral, percentsApart } from "../support/text.ts";
import { hasChanged, sizeOf, unsettledFalls } from "./changes.ts";
import { anyListChanged, describeChangedLists } from "./databases.ts";
import { FIGURE_LABELS } from "./labels.ts";
import { costChanges } from "./size-and-speed.ts";

export interface Verdict {
  /** `ungated` if robustness was not checked, and `inconclusive` if a large fall or `max-slowdown` is not settled. Neither fails. */
  outcome: Exclude<CheckOutcome, "accepted">;
  headline: string;
  /** What the run covered. */
  scope: Message;
  /** How many checks had a limit, and how many of them failed. */
  checks: number;
  failed: number;
}

/** Whether a check tested a hasher's quality against a limit, rather than only the run's validity. */
export const isGate = ({ kind, outcome }: Pick<Check, "kind" | "outcome">) =>
  outcome !== "ungated" && !checkKinds.get(kind)?.validityOnly;

/** A hasher's outcome, from its checks. A check of validity counts only if it failed. */
export const outcomeOfHasher = (checks: Pick<Check, "kind" | "outcome">[]) =>
  worstOutcome(checks.filter((check) => isGate(check) || check.outcome === "fail").map(({ outcome }) => outcome));

/** What the baseline lacks, for which "No change found" does not speak. */
function describeUncompared({ baseline }: Results): string[] {
  const { hashers = [], fixtures = [], cases = [] } = baseline?.added ?? {};
  const added = Object.entries({ hasher: hashers, image: fixtures, edit: cases }).flatMap(([noun, { length }]) =>
    length > 0 ? count(length, noun) : [],
  );
  return added.length > 0 ? [`New, and so not compared: ${added.join(", ")}.`] : [];
}

/** A user who lists real copies under `distinct.same` could take a pass to mean that they are found. */
function describeMissedGroups({ hashers }: Results): Message[] {
  const groups = Object.entries(hashers).flatMap(([name, { distinct }]) =>
    distinct?.grouped?.missed ? { name, ...distinct.grouped } : [],
  );
  const worst = maxBy(groups, ({ missed }) => missed);
  if (!worst) return [];
  const missed = `${numeral(worst.missed)} of the ${count(worst.pairs, "pair")}`;
  return [
    message`${asName(worst.name)} misses ${missed} under ${asCode("distinct.same")}, which no check or recall counts.`,
  ];
}

/** `all` holds every check of the run, and `cases` the cases of all hashers. */
export function verdictOf(
  results: Results,
  all: Check[],
  cases: { id: string; outcome: CheckOutcome }[],
  datasets: { outcome: CheckOutcome }[],
  partsOf: (sentence: string) => Message,
): Verdict {
  const { fixtures, hashers, accepted, baseline, caveats = [] } = results;
  const comparisons = [...results.comparisons, ...(results.datasetComparisons ?? [])];
  const ungated = [...cases, ...datasets].filter(({ outcome }) => outcome === "ungated").length;
  const declined = Math.max(0, ...Object.values(hashers).map((hasher) => hasher.declined?.images ?? 0));
  const paired = comparisons.some(({ against }) => against === undefined);
  const foundChange = (each: (typeof comparisons)[number]) =>
    Object.hasOwn(hashers, each.hasher) && hasChanged(hashers[each.hasher]!, each);
  const costsChanged = costChanges(results).some(({ against }) => against === undefined);
  const checksAreClean = all.every(({ outcome }) => outcome === "pass" || outcome === "ungated");
  const sets = Object.values(results.datasets ?? {});
  const sizes = [
    count(Object.keys(hashers).length, "hasher"),
    ...(fixtures.length > 0
      ? [count(fixtures.length, "image"), count(uniqBy(cases, ({ id }) => id).length, "edit")]
      : []),
    ...(sets.length > 0
      ? [
          `${count(sets.length, "dataset")} of ${count(
            sumBy(sets, (each) => each.queries + each.references),
            "image",
          )}`,
        ]
      : []),
  ];
  const lists = searchedLists(results).length;
  if (lists > 0) sizes.push(count(lists, "list of hashes", "lists of hashes"));
  const sentences = [
    `${sizes.join(", ")}.`,
    baseline ? message`${paired ? "Compared" : "Nothing pairs"} with ${partsOf(baseline.source)}.` : "No baseline.",
    ...(paired && !comparisons.some(foundChange) && !costsChanged && !anyListChanged(results) && checksAreClean
      ? ["No change found."]
      : []),
    ...(paired ? describeUncompared(results) : []),
    ...describeChangedLists(results),
    ...describeMissedGroups(results),
    ...(results.comparisons.some(({ tested }) => !tested) ? ["Too few images for a statistical test."] : []),
    ...(declined > 0 ? [`A hasher declined ${count(declined, "image")}.`] : []),
    ...(ungated > 0 ? [`${count(ungated, "result")} measured but held to no limit.`] : []),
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
  const [ofSpeed, ofQuality] = partition(all, ({ name }) => isSlowdownCheck(name));
  const checksRobustness = ofQuality.some((check) => isGate(check) && checkKinds.get(check.kind)?.ofRobustness);
  if (!checksRobustness) return verdict("ungated", `robustness was not checked; otherwise ${passed}`);
  const fall = inconclusive > 0 && maxBy(unsettledFalls(results), sizeOf);
  if (!fall)
    return verdict(ofSpeed.some(({ outcome }) => outcome === "inconclusive") ? "inconclusive" : "pass", passed);
  const [from, to] = percentsApart(fall.before, fall.after);
  const moved = `one ${FIGURE_LABELS[fall.figure]} went from ${from} to ${to}`;
  return verdict(
    "inconclusive",
    `${passed}: ${moved}, which about ${count(fall.fixturesNeeded!, "image")} would settle`,
  );
}

// Arranges a run's failures by their cause. A hasher that changed is one cause, whatever checks that fails.

import { uniq } from "es-toolkit";
import { checkKinds } from "../../checks/index.ts";
import { BUDGET_CHECK } from "../../checks/kinds/budget.ts";
import { LOOSENED_PREFIX } from "../../checks/kinds/loosened.ts";
import { ACCEPTABLE } from "../../results/acceptable.ts";
import type { CheckOutcome } from "../../results/checks.ts";
import type { Failure } from "../../results/results.ts";
import { groupBy } from "../../support/collections.ts";
import { asName, joinSentences, listOf, type Message, mapText, message, textOf } from "../../support/message.ts";
import { joinToMembers } from "./combinations.ts";
import { comparisonsOf, type Finding, type FindingInput, type Subject } from "./define.ts";
import { explainFailures, explainPass, type HasherFinding } from "./of-hasher.ts";
import { unsettledSlowdowns } from "./slowdown.ts";
import { unworded } from "./unworded.ts";

export function findingsOf(input: FindingInput): Finding[] {
  const { failures, accepted, hashers } = input.results;
  const subjects = subjectsOf(input);
  const explain = (some: Failure[], outcome: CheckOutcome) => {
    const bySubject = groupBy(some, (failure) => subjectOf(failure, subjects) ?? failure.kind);
    const findings = [...bySubject].flatMap(([subject, own]) =>
      typeof subject === "string" ? [ofWholeRun(own, outcome, input)] : explainFailures(subject, own, outcome, input),
    );
    return mergeSharedFaults(joinToMembers(findings, hashers));
  };
  const atFault = new Set([...failures, ...accepted].map((failure) => subjectOf(failure, subjects)));
  const passes = subjects.filter((subject) => comparisonsOf(subject).length > 0 && !atFault.has(subject));
  const findings = [
    ...explain(failures, "fail"),
    ...explain(accepted, "accepted"),
    ...unsettledSlowdowns(input.results),
    ...passes.flatMap((subject) => explainPass(subject, input)),
    ...unsettledBudgets(input),
  ];
  const nameCases = (parts: Message) =>
    parts.map((part) =>
      typeof part !== "string" && part.kind === "name" && !Object.hasOwn(hashers, part.text)
        ? asName(input.caseName(part.text))
        : part,
    );
  return findings.map((finding) => ({ ...finding, detail: nameCases(finding.detail) }));
}

/** Each hasher with its comparison with the baseline, if any, and once more for its comparison with another hasher. */
function subjectsOf({ results: { hashers, comparisons, datasetComparisons = [] } }: FindingInput): Subject[] {
  return Object.entries(hashers).flatMap(([name, hasher]) => {
    const others = [...comparisons, ...datasetComparisons]
      .filter((each) => each.hasher === name)
      .map(({ against }) => against);
    return uniq([undefined, ...others]).map((against) => {
      const isOwn = (each: { hasher: string; against?: string }) => each.hasher === name && each.against === against;
      return {
        name,
        hasher,
        against,
        comparison: comparisons.find(isOwn),
        datasetComparisons: datasetComparisons.filter(isOwn),
      };
    });
  });
}

function subjectOf({ kind, hasher, against, dataset }: Failure, subjects: Subject[]): Subject | undefined {
  if (checkKinds.get(kind)?.ofWholeRun) return undefined;
  const own = subjects.filter(({ name }) => name === hasher);
  if (dataset !== undefined) return own.find((subject) => subject.against === against);
  // A failure in older results does not say which comparison it is from.
  const compared = ACCEPTABLE.some((each) => each === kind) ? own.filter(({ comparison }) => comparison) : [];
  return compared.find(({ comparison }) => comparison!.against === against) ?? compared[0] ?? own[0];
}

/** The heading counts a budget that is not conclusive, and no failure or comparison would say what it is. */
function unsettledBudgets({ checks }: FindingInput): Finding[] {
  const [first, ...others] = checks.filter(({ name, outcome }) => name === BUDGET_CHECK && outcome === "inconclusive");
  if (!first) return [];
  const more =
    others.length > 0 ? message` It is also open for ${listOf(others.map(({ hasher = "" }) => asName(hasher)))}.` : [];
  const detail = message`${asName(BUDGET_CHECK)} for ${asName(first.hasher ?? "")}: ${first.detail ?? "not conclusive"}.${more}`;
  return [{ outcome: "inconclusive", title: [], detail, advice: [], failures: [] }];
}

/** Each weakening is a decision of its own, so a reader who accepts them should see more than the first. */
const LOOSENINGS_SHOWN = 3;

function ofWholeRun(failures: Failure[], outcome: CheckOutcome, input: FindingInput): Finding {
  if (failures[0]!.kind !== "loosened") return { outcome, title: [], ...unworded(failures, input, outcome), failures };
  const { detail, advice } = unworded(failures, input, outcome, LOOSENINGS_SHOWN);
  const withoutPrefix = mapText(detail, (text) =>
    text.replace(new RegExp(`${LOOSENED_PREFIX}(.?)`, "g"), (_, first) => first.toUpperCase()),
  );
  return { outcome, title: ["The spec checks less than before."], detail: message`${withoutPrefix}`, advice, failures };
}

/** Hashers that have the same fault, and no change of their own in the spec, most likely share its cause. */
function mergeSharedFaults(findings: HasherFinding[]): Finding[] {
  // The first one's text stands for all, with its labels and its advice to re-index, so the kinds must agree too.
  const kindsOf = ({ failures }: Finding) => uniq(failures.map(({ kind }) => kind)).sort();
  const groups = groupBy(findings, (finding) =>
    finding.sharedFault ? [textOf(finding.sharedFault.predicate), ...kindsOf(finding)].join() : finding,
  );
  return [...groups.values()].map((same) => {
    const { sharedFault, ...first } = same[0]!;
    if (same.length === 1) return first;
    const others = listOf(same.slice(1).map((each) => asName(each.sharedFault!.hasher)));
    const failures = same.flatMap((each) => each.failures);
    return { ...first, detail: joinSentences(first.detail, message`Such checks also fail for ${others}.`), failures };
  });
}

// The list of checks, arranged in the ways that renderers show it. No renderer decides an outcome itself.

import { uniq } from "es-toolkit";

import { BUDGET_CHECK } from "../checks/kinds/budget.ts";
import { checkKey, identify, listChecks, worstOutcome } from "../checks/list.ts";
import type { Check, CheckOutcome } from "../results/checks.ts";
import type { CaseResult, Failure, HasherResult, Results } from "../results/results.ts";
import { groupBy } from "../support/collections.ts";
import { type Message, textOf } from "../support/message.ts";
import { caseNames } from "./case-names.ts";
import { type CheckedDataset, checkedDatasets } from "./datasets.ts";
import { howToAccept } from "./findings/accept.ts";
import type { Finding } from "./findings/define.ts";
import { findingsOf } from "./findings/index.ts";
import { outcomeOfHasher, type Verdict, verdictOf } from "./verdict.ts";

export interface Report {
  results: Results;
  checks: Check[];
  verdict: Verdict;
  /** The typed parts of one of the results' sentences, such as a notice. */
  partsOf(sentence: string): Message;
  /** The test's name and the strength of a case or range, where the results have them. */
  caseName(id: string): string;
  /** What a reader needs first: one finding for each cause, the failures before the rest. */
  findings: Finding[];
  /** The failures by kind, each with the way to accept it if there is one, and then the accepted ones, with no advice. */
  failureGroups: { title: string; advice?: Message; failures: Failure[] }[];
  /** A check's failures, whether accepted or not. */
  failuresOf(check: Check): Failure[];
  /** One summary for each hasher, by its name. */
  summaries: Map<string, HasherSummary>;
  datasets: CheckedDataset[];
}

interface HasherSummary {
  outcome: CheckOutcome;
  /** The worst outcome of the checks on false matches: the spec's limit, and the comparison with the baseline. */
  distinctOutcome: CheckOutcome;
  /** Each case once, however many tests name it. */
  cases: CheckedCase[];
}

interface CheckedCase extends Omit<CaseResult, "outcome"> {
  /** The worst outcome of all checks that cover the case. */
  outcome: CheckOutcome;
  /** The limits of those checks, as text. */
  limits: string;
}

export function reportOf(results: Results): Report {
  const { failures, accepted, messages = [] } = results;
  const checks = results.checks ?? listChecks(results);
  const bySentence = new Map(messages.map((parts) => [textOf(parts), parts]));
  // Older results store no typed parts, so their sentences stay plain text.
  const partsOf = (sentence: string) => bySentence.get(sentence) ?? [sentence];
  const byHasher = groupBy(checks, ({ hasher }) => hasher);
  const byCheck = groupBy([...failures, ...accepted], (failure) => checkKey(identify(failure)));
  const summaries = new Map(
    Object.entries(results.hashers).map(([name, hasher]) => [
      name,
      summaryOf(name, hasher, byHasher.get(name) ?? [], results),
    ]),
  );
  const datasets = checkedDatasets(results, checks);
  const cases = [...summaries.values()].flatMap((summary) => summary.cases);
  const caseName = caseNames(results);
  return {
    results,
    checks,
    caseName,
    findings: findingsOf({ results, checks, partsOf, caseName }),
    verdict: verdictOf(results, checks, cases, datasets, partsOf),
    partsOf,
    failureGroups: [
      ...[...groupBy(failures, ({ kind }) => kind)].map(([kind, some]) => {
        return { title: `Failed: ${kind}`, advice: howToAccept([kind]), failures: some };
      }),
      ...(accepted.length > 0 ? [{ title: "Accepted", failures: accepted }] : []),
    ],
    failuresOf: (check) => byCheck.get(checkKey(check)) ?? [],
    summaries,
    datasets,
  };
}

function summaryOf(name: string, { cases }: HasherResult, checks: Check[], { comparisons }: Results): HasherSummary {
  const worstOf = (some: { outcome: CheckOutcome }[]) => worstOutcome(some.map(({ outcome }) => outcome));
  const covering = groupBy(checks, (check) => check.case);
  const rose = comparisons.some(({ hasher, falseMatches }) => hasher === name && falseMatches?.verdict === "worse");
  const isAboutDifferent = (check: Check) =>
    ["distinct", BUDGET_CHECK].includes(check.name) ||
    (rose && check.name === "separation" && check.outcome === "fail");
  return {
    outcome: outcomeOfHasher(checks),
    distinctOutcome: worstOf(checks.filter(isAboutDifferent)),
    cases: [...groupBy(cases, ({ id }) => id)].map(([id, repeats]) => ({
      ...Object.assign({}, ...repeats),
      test: uniq(repeats.flatMap(({ test }) => test ?? [])).join(", ") || undefined,
      checks: repeats.flatMap((each) => each.checks),
      outcome: worstOf(covering.get(id) ?? []),
      limits: uniq((covering.get(id) ?? []).flatMap((check) => limitInWords(check) ?? [])).join(", ") || "not gated",
    })),
  };
}

function limitInWords({ kind, outcome, limit }: Check): string | undefined {
  if (outcome === "accepted") return `${kind} accepted`;
  return outcome === "inconclusive" ? `${kind} not conclusive` : limit;
}

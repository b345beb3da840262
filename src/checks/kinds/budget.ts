// The spec's `scale.max-false-matches`, which is a check of the kind `distinct`.

import type { Rule } from "../../results/comparison.ts";
import type { Budget } from "../../results/distinct.ts";
import type { HasherResult } from "../../results/results.ts";
import { asName, asPath, message } from "../../support/message.ts";
import { count } from "../../support/text.ts";
import type { CheckInput, FoundFailure, ListedCheck } from "../define.ts";
import { describeInterval, exactly, roughly } from "../rough-numbers.ts";

export const BUDGET_CHECK = "max-false-matches";

export function budgetChecks({ distinct }: HasherResult, gate: Rule[]): ListedCheck[] {
  const scale = distinct?.scale;
  if (scale?.budget) {
    const detail = `${describeInterval(scale.falseMatches, "false matches")}, ${describeBudget(scale.budget)}`;
    return [{ check: BUDGET_CHECK, outcome: scale.budget.outcome, detail }];
  }
  if (!gate.some(({ key }) => key === BUDGET_CHECK)) return [];
  return [{ check: BUDGET_CHECK, outcome: "inconclusive", detail: "not measured: that takes two different images" }];
}

/** A phrase that follows the estimate. */
export function describeBudget({ limit, outcome, imagesNeeded }: Budget): string {
  const budget = `the budget of ${exactly(limit)}`;
  if (outcome !== "inconclusive") return `${outcome === "pass" ? "within" : "over"} ${budget}`;
  const remedy = imagesNeeded ? `about ${roughly(imagesNeeded)} images would settle it` : "no sample can settle it";
  return `not conclusive against ${budget}: ${remedy}`;
}

export function budgetFailures({ spec, figures }: CheckInput, name: string): FoundFailure[] {
  const { distinct } = figures.hashers[name]!;
  if (distinct?.scale?.budget?.outcome !== "fail") return [];
  const { queries, database, falseMatches, budget } = distinct.scale;
  const { a, b } = distinct.closest[0]!;
  const cost = `${describeInterval(falseMatches, "false matches")} for ${exactly(queries)} queries against ${exactly(database)} images`;
  const seen = `${count(distinct.falseMatches, "match", "matches")} among ${count(distinct.pairs, "pair")}`;
  return [
    {
      check: BUDGET_CHECK,
      line: spec.distinct.budget!.line,
      message: message`${asName(name)} would give ${cost}, ${describeBudget(budget)}. That is from ${seen} of different images. Closest: ${asPath(a)} and ${asPath(b)}.`,
    },
  ];
}

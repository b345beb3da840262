import { mean } from "es-toolkit";
import { isMatch, type MatchRule } from "../../metrics/match.ts";
import type { CaseResult, Expectation } from "../../results/results.ts";
import type { Case } from "../../spec/tests.ts";
/** Allows for the rounding of a long sum. It is far below any real difference. */
export const ROUNDING = 1e-12;

export function caseFigures(
  { id, test, label, limits }: Case,
  rule: MatchRule,
  { signature, similarities }: Pick<CaseResult, "signature" | "similarities">,
): CaseResult {
  const figures = {
    mean: mean(similarities),
    min: similarities.reduce((a, b) => Math.min(a, b)),
    max: similarities.reduce((a, b) => Math.max(a, b)),
    matchRate: similarities.filter((value) => isMatch(rule, value)).length / similarities.length,
  };
  const actuals: Record<Expectation, number> = {
    "min-similarity": figures.min,
    "mean-similarity": figures.mean,
    "match-rate": figures.matchRate,
    "max-similarity": figures.max,
  };
  const checks = limits.map(({ expect, limit }) => {
    const actual = actuals[expect];
    return {
      expect,
      limit,
      actual,
      passed: expect === "max-similarity" ? actual <= limit : actual >= limit - ROUNDING,
    };
  });
  return {
    id,
    ...(test !== undefined && { test }),
    label,
    signature,
    ...(mustDiffer(limits, rule) && { mustDiffer: true as const }),
    outcome: checks.length === 0 ? "ungated" : checks.every(({ passed }) => passed) ? "pass" : "fail",
    ...figures,
    checks,
    similarities,
  };
}

/** Whether limits forbid a match. A `max-similarity` above the threshold only says that some bits must change. */
export function mustDiffer(limits: Case["limits"], rule: MatchRule): boolean {
  return limits.some(({ expect, limit }) => expect === "max-similarity" && !isMatch(rule, limit));
}

/** Each case once, without the edits that the spec wants to change the hash. */
export function meantToMatch(cases: CaseResult[]): CaseResult[] {
  const unique = new Map(cases.map((each) => [each.id, each]));
  for (const each of cases) if (each.mustDiffer) unique.delete(each.id);
  return [...unique.values()];
}

// What each figure was held to, and how it fared, as every report shows it.
import type { CaseResult, Check, Failure, HasherResult, Outcome, Results } from "../results/results.ts";

export interface GatedCase extends CaseResult {
  /** Under all its gates: the test's `expect`, a curve's `holds-to`, and the baseline. */
  outcome: Outcome;
  /** Those gates in words. */
  limits: string;
}

const GRAVITY: Outcome[] = ["fail", "pass", "ungated"];

const CHECK_WORDS = {
  "min-similarity": "min ≥",
  "mean-similarity": "mean ≥",
  "match-rate": "match rate ≥",
  "max-similarity": "max ≤",
};

export function gravest(outcomes: (Outcome | undefined)[]): Outcome {
  return GRAVITY.find((outcome) => outcomes.includes(outcome)) ?? "ungated";
}

export function gatedCases(
  { comparisons, failures, accepted }: Results,
  name: string,
  { cases, curves }: Pick<HasherResult, "cases" | "curves">,
): GatedCase[] {
  const regressed = (list: Failure[]) =>
    new Set(list.flatMap((each) => (each.hasher === name && each.kind === "regression" ? [each.case] : [])));
  const [failed, waived] = [regressed(failures), regressed(accepted)];
  const compared = new Set(comparisons.flatMap((each) => (each.hasher === name ? each.cases.map(({ id }) => id) : [])));
  // To hold to a strength is to reach a match rate at every point up to it.
  const held = new Map<string, number>();
  for (const { points, limit, required } of curves) {
    for (const point of points.slice(0, points.findIndex(({ value }) => value === limit) + 1))
      held.set(point.case, Math.max(required, held.get(point.case) ?? 0));
  }
  return cases.map((each) => {
    const { id, checks, matchRate } = each;
    const gates = checks.map(gateOf);
    const limit = held.get(id);
    if (limit !== undefined) gates.push(gateOf({ expect: "match-rate", limit, passed: matchRate >= limit }));
    if (waived.has(id)) gates.push({ outcome: "ungated", text: "regression accepted" });
    else if (compared.has(id)) gates.push({ outcome: failed.has(id) ? "fail" : "pass", text: "must not regress" });
    return {
      ...each,
      outcome: gravest(gates.map(({ outcome }) => outcome)),
      limits: [...new Set(gates.map(({ text }) => text))].join(", ") || "not gated",
    };
  });
}

function gateOf({ expect, limit, passed }: Omit<Check, "actual">): { outcome: Outcome; text: string } {
  return {
    outcome: passed ? "pass" : "fail",
    text: `${CHECK_WORDS[expect]} ${Number((limit * 100).toPrecision(10))}%`,
  };
}

/** The false matches' outcome under the spec's limit and the baseline. */
export function distinctOutcome({ comparisons, failures }: Results, name: string, { distinct }: HasherResult): Outcome {
  const rose = comparisons.some(({ hasher, falseMatches }) => hasher === name && falseMatches?.verdict === "worse");
  const failed = rose && failures.some(({ hasher, kind }) => hasher === name && kind === "separation");
  return failed ? "fail" : (distinct?.outcome ?? "ungated");
}

/** Each case once, with the checks of all the tests that name it. */
export function mergedCases(results: Results, name: string, { cases, curves }: HasherResult): GatedCase[] {
  const byId = new Map<string, CaseResult>();
  for (const each of cases) {
    const earlier = byId.get(each.id);
    byId.set(each.id, { ...earlier, ...each, checks: [...(earlier?.checks ?? []), ...each.checks] });
  }
  return gatedCases(results, name, { cases: [...byId.values()], curves });
}

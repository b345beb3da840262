import type { Check, HasherResult, Outcome, Results } from "../results/results.ts";
import { count, percent } from "../text.ts";

export interface Verdict {
  /** `ungated` when nothing was held to a limit: such a run does not fail, but has not passed anything. */
  outcome: Outcome;
  headline: string;
  /** What the run covered. */
  scope: string;
  checks: number;
}

export function verdictOf({ fixtures, hashers, failures }: Results): Verdict {
  const all = Object.values(hashers);
  const cases = all.flatMap((hasher) => hasher.cases);
  const checks =
    cases.flatMap((each) => each.checks).length + all.filter(({ distinct }) => distinct?.limit !== undefined).length;
  const ungated = cases.filter(({ outcome }) => outcome === "ungated").length;
  const covered = [
    count(all.length, "hasher"),
    count(new Set(cases.map(({ id }) => id)).size, "case"),
    count(fixtures.length, "fixture"),
  ];
  const scope = `${covered.join(", ")}.${ungated > 0 ? ` ${count(ungated, "result")} measured but not gated.` : ""}`;
  if (failures.length > 0)
    return { outcome: "fail", headline: `${failures.length} of ${count(checks, "check")} failed`, scope, checks };
  if (checks === 0) return { outcome: "ungated", headline: "measured, but nothing was checked", scope, checks };
  return {
    outcome: "pass",
    headline: checks === 1 ? "the one check passed" : `all ${count(checks, "check")} passed`,
    scope,
    checks,
  };
}

const CHECK_WORDS = {
  "min-similarity": "min ≥",
  "mean-similarity": "mean ≥",
  "match-rate": "match rate ≥",
  "max-similarity": "max ≤",
};

export function describeChecks(checks: Check[]): string {
  const limits = checks.map(({ expect, limit }) => `${CHECK_WORDS[expect]} ${Number((limit * 100).toPrecision(10))}%`);
  return limits.join(", ") || "not gated";
}

export function describeHasher({ metric, length, threshold }: HasherResult): string {
  return `${metric === "hamming" ? count(length, "bit") : `cosine of ${count(length, "value")}`}, matches from ${percent(threshold, 1)}`;
}

export function describeDistinct({ distinct }: HasherResult): string {
  if (!distinct) return "not measured";
  const gate = distinct.outcome === "ungated" ? ", not gated" : "";
  return `${distinct.falseMatches.toLocaleString("en-US")} of ${count(distinct.pairs, "pair")} match, the closest at ${percent(distinct.max, 1)}${gate}`;
}

import type { Check, Failure, HasherResult, Outcome, Results } from "../results/results.ts";
import { count, percent } from "../text.ts";

export interface Verdict {
  /** `ungated` when nothing was held to a limit: such a run does not fail, but has not passed anything. */
  outcome: Outcome;
  headline: string;
  /** What the run covered. */
  scope: string;
  checks: number;
}

export function verdictOf(results: Results): Verdict {
  const { fixtures, hashers, failures, accepted, baseline } = results;
  const all = Object.values(hashers);
  const checks = Math.max(countChecks(results), failures.length);
  const ungated = Object.entries(hashers)
    .flatMap(([name, hasher]) => outcomesOf(results, name, hasher))
    .filter((outcome) => outcome === "ungated").length;
  const ids = new Set(all.flatMap(({ cases }) => cases.map(({ id }) => id)));
  const scope = [
    `${count(all.length, "hasher")}, ${count(ids.size, "case")}, ${count(fixtures.length, "fixture")}.`,
    baseline ? `Compared with ${baseline.source}.` : "No baseline.",
    ...(ungated > 0 ? [`${count(ungated, "result")} measured but not gated.`] : []),
  ].join(" ");
  const verdict = (outcome: Outcome, headline: string) => ({ outcome, headline, scope, checks });
  if (failures.length > 0) return verdict("fail", `${failures.length} of ${count(checks, "check")} failed`);
  if (checks === 0) return verdict("ungated", "measured, but nothing was checked");
  if (accepted.length > 0) return verdict("pass", `passed, with ${count(accepted.length, "failure")} accepted`);
  return verdict("pass", checks === 1 ? "the one check passed" : `all ${count(checks, "check")} passed`);
}

function countChecks({ hashers, comparisons, baseline, failures, accepted }: Results): number {
  const own = Object.values(hashers).flatMap(({ cases, curves, distinct, checks, pairs }) => [
    ...checks,
    ...pairs,
    ...cases.flatMap(({ checks }) => checks),
    ...[...curves, distinct].filter((each) => each?.limit !== undefined),
  ]);
  const compared = comparisons.flatMap(({ cases, overall, separation, compatibility }) => [
    ...cases,
    overall[0],
    separation,
    compatibility.required !== false,
  ]);
  const loosened = [...failures, ...accepted].filter(({ kind }) => kind === "loosened").length;
  return own.length + compared.filter(Boolean).length + Math.max(loosened, baseline ? 1 : 0);
}

/** Each case's outcome under all its gates: the test's `expect`, a curve's `holds-to`, and the baseline. */
export function outcomesOf(
  { comparisons, failures, accepted }: Results,
  name: string,
  { cases, curves }: HasherResult,
): Outcome[] {
  const named = (list: Failure[]) =>
    new Set(list.flatMap((each) => (each.hasher === name && each.kind === "regression" ? [each.case] : [])));
  const [failed, waived] = [named(failures), named(accepted)];
  const compared = new Set(comparisons.flatMap((each) => (each.hasher === name ? each.cases.map(({ id }) => id) : [])));
  const held = new Set<string>();
  for (const { points, limit, required } of curves) {
    for (const point of points.slice(0, points.findIndex(({ value }) => value === limit) + 1))
      (point.matchRate >= required ? held : failed).add(point.case);
  }
  return cases.map(({ id, outcome }) => {
    if (outcome === "fail" || failed.has(id)) return "fail";
    return held.has(id) || (compared.has(id) && !waived.has(id)) ? "pass" : outcome;
  });
}

const CHECK_WORDS = {
  "min-similarity": "min ≥",
  "mean-similarity": "mean ≥",
  "match-rate": "match rate ≥",
  "max-similarity": "max ≤",
};

export function describeChecks(checks: Check[], outcome: Outcome): string {
  const limits = checks.map(({ expect, limit }) => `${CHECK_WORDS[expect]} ${Number((limit * 100).toPrecision(10))}%`);
  return limits.join(", ") || (outcome === "ungated" ? "not gated" : "");
}

export function describeHasher({ metric, length, threshold }: HasherResult): string {
  return `${metric === "hamming" ? count(length, "bit") : `cosine of ${count(length, "value")}`}, matches from ${percent(threshold, 1)}`;
}

export function describeDistinct({ distinct }: HasherResult): string {
  if (!distinct) return "not measured";
  const gate = distinct.outcome === "ungated" ? ", not gated" : "";
  return `${distinct.falseMatches.toLocaleString("en-US")} of ${count(distinct.pairs, "pair")} match, the closest at ${percent(distinct.max, 1)}${gate}`;
}

import type { HasherResult, Outcome, Results } from "../results/results.ts";
import { count } from "../support/text.ts";
import { gatedCases } from "./gates.ts";
import { share } from "./share.ts";

export interface Verdict {
  /** `ungated` when nothing was held to a limit: such a run does not fail, but has not passed anything. */
  outcome: Outcome;
  headline: string;
  /** What the run covered. */
  scope: string;
  checks: number;
}

export function verdictOf(results: Results): Verdict {
  const { fixtures, hashers, failures, accepted, baseline, comparisons, caveats = [] } = results;
  const all = Object.values(hashers);
  const checks = Math.max(countChecks(results), failures.length);
  const ungated = Object.entries(hashers)
    .flatMap(([name, hasher]) => gatedCases(results, name, hasher))
    .filter(({ outcome }) => outcome === "ungated").length;
  const ids = new Set(all.flatMap(({ cases }) => cases.map(({ id }) => id)));
  const paired = comparisons.some(({ against }) => against === undefined);
  const scope = [
    `${count(all.length, "hasher")}, ${count(ids.size, "case")}, ${count(fixtures.length, "fixture")}.`,
    !baseline ? "No baseline." : `${paired ? "Compared" : "Nothing pairs"} with ${baseline.source}.`,
    ...(ungated > 0 ? [`${count(ungated, "result")} measured but not gated.`] : []),
    ...caveats,
  ].join(" ");
  const verdict = (outcome: Outcome, headline: string) => ({ outcome, headline, scope, checks });
  if (failures.length > 0) return verdict("fail", `${failures.length} of ${count(checks, "check")} failed`);
  if (checks === 0) return verdict("ungated", "measured, but nothing was checked");
  if (accepted.length > 0) return verdict("pass", `passed, with ${count(accepted.length, "failure")} accepted`);
  return verdict("pass", checks === 1 ? "the one check passed" : `all ${count(checks, "check")} passed`);
}

function countChecks({ hashers, comparisons, baseline, snapshot, failures, accepted }: Results): number {
  const own = Object.values(hashers).flatMap(({ cases, curves, distinct, checks, pairs }) => [
    ...checks,
    ...pairs,
    ...cases.flatMap(({ checks }) => checks),
    ...[...curves, distinct].filter((each) => each?.limit !== undefined),
  ]);
  const compared = comparisons.flatMap(({ cases, overall, separation, falseMatches, compatibility }) => [
    ...cases,
    overall[0],
    separation ?? falseMatches?.gated,
    compatibility.required !== false,
  ]);
  const loosened = [...failures, ...accepted].filter(({ kind }) => kind === "loosened").length;
  const gates = own.length + compared.filter(Boolean).length + Math.max(loosened, baseline ? 1 : 0);
  // These say only that a run's figures are sound, so they do not make a run with no gate a checked one.
  const soundness = [...Object.values(hashers).map(({ controls }) => controls), snapshot].filter(Boolean).length;
  return gates > 0 || failures.length > 0 ? gates + soundness : 0;
}

export function describeHasher({ metric, length, threshold }: HasherResult): string {
  return `${metric === "hamming" ? count(length, "bit") : `cosine of ${count(length, "value")}`}, matches from ${share(threshold)}`;
}

export function describeDistinct({ distinct }: HasherResult): string {
  if (!distinct) return "not measured";
  const gate = distinct.outcome === "ungated" ? ", not gated" : "";
  return `${distinct.falseMatches.toLocaleString("en-US")} of ${count(distinct.pairs, "pair")} match, the closest at ${share(distinct.max)}${gate}`;
}

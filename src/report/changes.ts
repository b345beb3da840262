// What a comparison says, in words that all reports share.

import { changedInWords, comparedHashers } from "../checks/words.ts";
import type { BaselineResult, Change, Comparison } from "../results/comparison.ts";
import type { Results } from "../results/results.ts";
import type { Message } from "../support/message.ts";
import { asName, asPath, joinMessages, listOf, message } from "../support/message.ts";
import { count, roundedPercent } from "../support/text.ts";
import { oneIn } from "./false-matches.ts";

export const FIGURE_LABELS: Record<Change["figure"], string> = {
  mean: "mean",
  matchRate: "match rate",
  recall: "recall",
  separation: "separation",
  auc: "AUC",
  equalErrorRate: "equal-error rate",
  averagePrecision: "µAP",
  recallAtTarget: "recall at target rate",
  recallAtPrecision: "recall at target precision",
};

export const VERDICT_WORDS: Record<Change["verdict"], string> = {
  worse: "worse",
  better: "better",
  unclear: "not conclusive",
  same: "within tolerance",
};

export function describeChange({ before, after }: Pick<Change, "before" | "after">): string {
  const points = Math.abs(after - before) * 100;
  return `${roundedPercent(before)} → ${roundedPercent(after)}${points < 0.05 ? "" : ` ${after > before ? "▲" : "▼"} ${points.toFixed(1)}`}`;
}

export interface Movement {
  /** A case's or a curve's id; absent for a figure of the whole hasher. */
  id?: string;
  figure: string;
  text: string;
  verdict: Change["verdict"];
  /** The change as a share; absent for a breaking point and for false matches. */
  amount?: number;
}

const URGENCY = ["worse", "better", "unclear", "same"];

export const byUrgency = (a: Movement, b: Movement) => URGENCY.indexOf(a.verdict) - URGENCY.indexOf(b.verdict);

/** The hasher's own figures if anything moved at all, and each case and curve that moved past the tolerance. */
export function movementsOf({ separation, falseMatches, overall, cases, curves }: Comparison): Movement[] {
  const movement = (change: Change, id?: string): Movement => ({
    id,
    figure: FIGURE_LABELS[change.figure],
    text: describeChange(change),
    verdict: change.verdict,
    amount: change.after - change.before,
  });
  const strength = (value: number | undefined, unit: string) => (value === undefined ? "nowhere" : `${value}${unit}`);
  const parts: Movement[] = [
    ...curves.map(({ id, unit, before, after, verdict }) => ({
      id,
      figure: "holds to",
      text: `${strength(before, unit)} → ${strength(after, unit)}`,
      verdict,
    })),
    ...cases.flatMap(({ id, changes }) => changes.map((change) => movement(change, id))),
  ].filter(({ verdict }) => verdict !== "same");
  parts.sort((a, b) => Math.abs(b.amount ?? 1) - Math.abs(a.amount ?? 1));
  const whole = [...(separation ? [separation] : []), ...overall].map((change) => movement(change));
  const mistaken = (falseMatches ? [falseMatches] : [])
    .filter(({ before, after }) => before !== after)
    .map(({ before, after, verdict }) => ({
      figure: "false matches",
      text: `${oneIn(before)} → ${oneIn(after)}`,
      verdict,
    }));
  return [...mistaken, ...(whole.some(({ amount }) => amount !== 0) ? whole : []), ...parts].sort(byUrgency);
}

/** One sentence, which always says how many hashes changed. */
export function describeComparison(
  { hasher, against, baseVersion, fixtures, tested, compatibility }: Comparison,
  { hashers, fixtures: all }: Results,
): Message {
  const { version, distinct } = hashers[hasher] ?? {};
  const versions =
    version !== baseVersion && version !== undefined && baseVersion !== undefined
      ? message` (${asName(baseVersion)} → ${asName(version)})`
      : "";
  const who = message`${comparedHashers({ hasher, against })}${versions}`;
  const { changed, drifted, sameLength, required } = compatibility;
  const tally = changedInWords(changed, fixtures);
  const detail = !sameLength
    ? ", to another length"
    : changed === 0
      ? ""
      : `, and ${drifted === 0 ? "all still" : `${drifted} no longer`} match their old hash`;
  const few = tested ? "" : " Too few fixtures for a statistical test, so the tolerance alone decides.";
  const hasExtra = changed > 0 && distinct && distinct.images > all.length;
  const extra = hasExtra ? " Of the figures compared, only false matches count the extra images." : "";
  return message`${who}: ${tally}${detail}${required === false && changed > 0 ? " (not gated)" : ""}.${few}${extra}`;
}

export function describeDifferences({ added, gone, incomparable }: BaselineResult): Message[] {
  const listed = (names: string[], kind: string, as = asName) =>
    names.length > 0 ? [message`${count(names.length, kind)} (${listOf(names.map(as), 5)})`] : [];
  const all = ({ hashers, cases, fixtures }: typeof added) => [
    ...listed(hashers, "hasher"),
    ...listed(cases, "case"),
    ...listed(fixtures, "fixture", asPath),
  ];
  const groups = {
    New: all(added),
    Gone: all(gone),
    "Not comparable, because the transform now gives other pixels": listed(incomparable, "case"),
  };
  return Object.entries(groups).flatMap(([label, parts]) =>
    parts.length > 0 ? [message`${label}: ${joinMessages(parts, ", ")}.`] : [],
  );
}

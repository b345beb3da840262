// Describes a comparison with the baseline or with another hasher, for all report formats.

import { oneIn } from "../checks/rough-numbers.ts";
import type { BaselineResult, Change, Comparison } from "../results/comparison.ts";
import { asName, asPath, joinMessages, listOf, type Message, message } from "../support/message.ts";
import { count, roundedPercent } from "../support/text.ts";
import { FIGURE_LABELS } from "./labels.ts";

export function describeChange({ before, after }: Pick<Change, "before" | "after">): string {
  const points = Math.abs(after - before) * 100;
  return `${roundedPercent(before)} → ${roundedPercent(after)}${points < 0.05 ? "" : ` ${after > before ? "▲" : "▼"} ${points.toFixed(1)}`}`;
}

/** One row of a table of changes. */
export interface ChangeRow {
  /** A case's or a curve's id; absent for a figure of the whole hasher. */
  id?: string;
  figure: string;
  text: string;
  verdict: Change["verdict"];
  /** The change as a share; absent for a breaking point and for false matches. */
  amount?: number;
}

const VERDICT_ORDER = ["worse", "better", "unclear", "same"];

export const byVerdict = (a: ChangeRow, b: ChangeRow) =>
  VERDICT_ORDER.indexOf(a.verdict) - VERDICT_ORDER.indexOf(b.verdict);

/** Rows for the hasher's overall figures if they changed at all, and for each case and curve past the tolerance. */
export function changeRowsOf(comparison: Comparison): ChangeRow[] {
  const { separation, spread, falseMatches, overall, cases, curves } = comparison;
  const { lookups = [] } = comparison.compatibility;
  const rowOf = (change: Change, id?: string): ChangeRow => ({
    id,
    figure: FIGURE_LABELS[change.figure],
    text: describeChange(change),
    verdict: change.verdict,
    amount: change.after - change.before,
  });
  const strength = (value: number | undefined, unit: string) => (value === undefined ? "nowhere" : `${value}${unit}`);
  const detailRows: ChangeRow[] = [
    ...curves.map(({ id, unit, before, after, verdict }) => ({
      id,
      figure: "holds to",
      text: `${strength(before, unit)} → ${strength(after, unit)}`,
      verdict,
    })),
    ...cases.flatMap(({ id, changes }) => changes.map((change) => rowOf(change, id))),
    ...lookups.map((change) => rowOf(change, change.case)),
  ].filter(({ verdict }) => verdict !== "same");
  detailRows.sort((a, b) => Math.abs(b.amount ?? 1) - Math.abs(a.amount ?? 1));
  const overallRows = [separation ?? [], spread ?? [], overall].flat().map((change) => rowOf(change));
  const rows = [...(overallRows.some(({ amount }) => amount !== 0) ? overallRows : []), ...detailRows];
  if (falseMatches && falseMatches.before !== falseMatches.after) {
    const { before, after, verdict } = falseMatches;
    rows.unshift({ figure: "false matches", text: `${oneIn(before)} → ${oneIn(after)}`, verdict });
  }
  return rows.sort(byVerdict);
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

// Describes a comparison with the baseline or with another hasher, for all report formats.

import { oneIn } from "../checks/rough-numbers.ts";
import type { BaselineResult, Change, Comparison } from "../results/comparison.ts";
import type { DatasetComparison } from "../results/datasets.ts";
import type { HasherResult, Results } from "../results/results.ts";
import { asName, asPath, joinMessages, listOf, type Message, message } from "../support/message.ts";
import { count, percentsApart, roundedPercent } from "../support/text.ts";
import { FIGURE_LABELS } from "./labels.ts";

export function describeChange({ before, after }: Pick<Change, "before" | "after">): string {
  const [from, to] = [roundedPercent(before), roundedPercent(after)];
  if (from === to) return `unchanged at ${to}`;
  const points = Math.abs(after - before) * 100;
  return `${from} → ${to}${points < 0.05 ? "" : ` ${after > before ? "▲" : "▼"} ${points.toFixed(1)}`}`;
}

export const sizeOf = ({ before, after }: Pick<Change, "before" | "after">) => Math.abs(after - before);

/** Embeddings from another processor differ in their last digits, and are at least this similar. */
const SAME_BUT_FOR_ROUNDING = 0.9999;

export function hashesChanged({
  compatibility: { changed, changedCopies = 0, examples: [furthest] = [] },
}: Pick<Comparison, "compatibility">): boolean {
  return (
    changed + changedCopies > 0 &&
    !(furthest?.distance === undefined && (furthest?.similarity ?? 0) >= SAME_BUT_FOR_ROUNDING)
  );
}

/** Whether the comparison found any difference: in the hashes, the threshold or a figure. */
export function hasChanged(
  { threshold }: Pick<HasherResult, "threshold">,
  comparison: Comparison | DatasetComparison,
): boolean {
  const { baseThreshold = threshold, falseMatches } = comparison;
  const changes = "dataset" in comparison ? comparison.changes : changesOf(comparison);
  const moved = "rescored" in comparison || changes.some(({ verdict }) => verdict !== "same");
  const falseMatchesMoved = falseMatches?.gated === true && falseMatches.before !== falseMatches.after;
  return hashesChanged(comparison) || baseThreshold !== threshold || moved || falseMatchesMoved;
}

/** A change with the case that it is about, if it is not about all of them. */
export type CaseChange = Change & { case?: string };

export function changesOf({ overall, cases }: Pick<Comparison, "overall" | "cases">): CaseChange[] {
  return [...overall, ...cases.flatMap(({ id, changes }) => changes.map((each) => ({ ...each, case: id })))];
}

/** The large falls that may be chance. */
export function unsettledFalls({ comparisons, anchorComparisons = [], datasetComparisons = [] }: Results) {
  const of = (
    { hasher, against, dataset }: { hasher: string; against?: string; dataset?: string },
    sinceAnchor: boolean,
    changes: CaseChange[],
  ) =>
    changes
      .filter(({ fixturesNeeded }) => fixturesNeeded)
      .map((change) => ({ ...change, hasher, against, sinceAnchor, dataset }));
  return [
    ...comparisons.flatMap((each) => of(each, false, [...changesOf(each), ...(each.compatibility.lookups ?? [])])),
    ...anchorComparisons.flatMap((each) => of(each, true, changesOf(each))),
    ...datasetComparisons.flatMap(({ changes, compatibility: { lookups = [] }, ...names }) => {
      const recalls = changes.flatMap(({ figure, ...change }) => (figure === "recall" ? { figure, ...change } : []));
      return of(names, false, [...recalls, ...lookups]);
    }),
  ];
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

const isVisible = ({ before, after }: Change) => roundedPercent(before) !== roundedPercent(after);

const VERDICT_ORDER = ["worse", "better", "unclear", "same"];

export const byVerdict = (a: ChangeRow, b: ChangeRow) =>
  VERDICT_ORDER.indexOf(a.verdict) - VERDICT_ORDER.indexOf(b.verdict);

/** Rows for the hasher's overall figures that changed visibly, and for each case and curve past the tolerance. */
export function changeRowsOf(comparison: Comparison): ChangeRow[] {
  const { separation, spread, falseMatches, overall, cases, curves } = comparison;
  const { lookups = [] } = comparison.compatibility;
  const rowOf = (change: Change, id?: string): ChangeRow => ({
    id,
    figure: FIGURE_LABELS[change.figure],
    text: isVisible(change) ? describeChange(change) : percentsApart(change.before, change.after).join(" → "),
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
  const moved = [separation ?? [], spread ?? [], overall]
    .flat()
    .filter((change) => isVisible(change) || change.verdict === "worse");
  const rows = [...moved.map((change) => rowOf(change)), ...detailRows];
  if (falseMatches && oneIn(falseMatches.before) !== oneIn(falseMatches.after)) {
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

// What a comparison says, in words that the terminal and the comment share.
import { firstBreak } from "../judge/curves.ts";
import type { BaselineResult, Change, Comparison } from "../results/comparison.ts";
import type { CurveResult, Results } from "../results/results.ts";
import { count, percent, quote, someNames } from "../text.ts";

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
  return `${percent(before, 1)} → ${percent(after, 1)}${points < 0.05 ? "" : ` ${after > before ? "▲" : "▼"} ${points.toFixed(1)}`}`;
}

export interface Movement {
  /** A case's or a curve's id; absent for a figure of the whole hasher. */
  id?: string;
  figure: string;
  text: string;
  verdict: Change["verdict"];
  /** The change as a share; absent for a breaking point. */
  amount?: number;
}

const URGENCY = ["worse", "better", "unclear", "same"];

/** The hasher's own figures if anything moved at all, and each case and curve that moved past the tolerance. */
export function movementsOf({ separation, overall, cases, curves }: Comparison): Movement[] {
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
  parts.sort(
    (a, b) =>
      URGENCY.indexOf(a.verdict) - URGENCY.indexOf(b.verdict) || Math.abs(b.amount ?? 1) - Math.abs(a.amount ?? 1),
  );
  const whole = [...(separation ? [separation] : []), ...overall].map((change) => movement(change));
  return [...(whole.some(({ amount }) => amount !== 0) ? whole : []), ...parts];
}

/** One sentence, which always says how many hashes changed. */
export function describeComparison(
  { hasher, against, baseVersion, fixtures, tested, compatibility }: Comparison,
  { hashers }: Results,
): string {
  const { version } = hashers[hasher] ?? {};
  const versions =
    version !== baseVersion && version !== undefined && baseVersion !== undefined
      ? ` (${quote(baseVersion)} → ${quote(version)})`
      : "";
  const who = `${quote(hasher)}${against === undefined ? "" : ` against ${quote(against)}`}${versions}`;
  const { changed, drifted, sameLength, required } = compatibility;
  const tally = `${changed === 0 ? "none" : changed} of ${count(fixtures, "hash", "hashes")} changed`;
  const detail = !sameLength
    ? ", to another length"
    : changed === 0
      ? ""
      : `, and ${drifted === 0 ? "all still" : `${drifted} no longer`} match their old hash`;
  const few = tested ? "" : " Too few fixtures for a statistical test, so the tolerance alone decides.";
  return `${who}: ${tally}${detail}${required === false && changed > 0 ? " (not gated)" : ""}.${few}`;
}

export function describeDifferences({ added, gone, incomparable }: BaselineResult): string[] {
  const listed = (names: string[], kind: string) =>
    names.length > 0 ? [`${count(names.length, kind)} (${someNames(names, 5)})`] : [];
  const all = ({ hashers, cases, fixtures }: typeof added) => [
    ...listed(hashers, "hasher"),
    ...listed(cases, "case"),
    ...listed(fixtures, "fixture"),
  ];
  const groups = {
    New: all(added),
    Gone: all(gone),
    "Not comparable, because the transform now gives other pixels": listed(incomparable, "case"),
  };
  return Object.entries(groups).flatMap(([label, parts]) =>
    parts.length > 0 ? [`${label}: ${parts.join(", ")}.`] : [],
  );
}

export function describeCurve({ holdsTo, unit, required, points, limit }: CurveResult): string {
  const broken = firstBreak(points, required);
  const again = broken < 0 ? [] : points.slice(broken).filter(({ matchRate }) => matchRate >= required);
  const parts = [
    holdsTo === undefined ? `does not hold even at ${points[0]?.value}${unit}` : `holds to ${holdsTo}${unit}`,
  ];
  parts.push(
    broken < 0 ? "the end of the range" : holdsTo === undefined ? "" : `breaks at ${points[broken]!.value}${unit}`,
  );
  if (again.length > 0) parts.push(`holds again at ${again.map(({ value }) => value + unit).join(", ")}`);
  return parts.filter(Boolean).join(", ") + (limit === undefined ? "" : ` (expected ${limit}${unit})`);
}

/** The match rate along a curve, one block a point. */
export function sparkline({ points }: CurveResult): string {
  return points.map(({ matchRate }) => "▁▂▃▄▅▆▇█"[Math.max(0, Math.min(7, Math.floor(matchRate * 7)))]).join("");
}

import { pointsThatMustHold } from "../../checks/figures/curves.ts";
import { formatFigureAndLimit } from "../../checks/words.ts";
import type { Change } from "../../results/comparison.ts";
import type { CurveResult, Expectation, LimitResult } from "../../results/results.ts";
import { percentsApart } from "../../support/text.ts";
import { FIGURE_LABELS } from "../labels.ts";
import type { Cell } from "./view.ts";

const LIMITED: Record<Expectation, { figure?: Change["figure"]; label: string; sign: string }> = {
  "match-rate": { figure: "matchRate", label: "match rate", sign: "≥" },
  "mean-similarity": { figure: "mean", label: "mean", sign: "≥" },
  "min-similarity": { label: "lowest", sign: "≥" },
  "max-similarity": { label: "highest", sign: "≤" },
};

/** Why a case failed, in the few words that fit a cell: the figure at fault, and the limit or the earlier value. */
export function faultOf(
  { id, checks, matchRate, limits }: { id: string; checks: LimitResult[]; matchRate: number; limits: string },
  curves: CurveResult[],
  changes: Change[],
): Cell["fault"] {
  const ofCurves = curves
    .filter(({ points, limit }) => pointsThatMustHold(points, limit).some((point) => point.case === id))
    .map(({ required: limit }) => ({ expect: "match-rate" as const, limit, actual: matchRate }))
    .filter(({ limit, actual }) => actual < limit);
  const [missed] = [...checks.filter(({ passed }) => !passed), ...ofCurves];
  if (missed) {
    const { figure, label, sign } = LIMITED[missed.expect];
    const [actual, limit] = formatFigureAndLimit(missed.actual, missed.limit);
    return { figure, text: `${label} ${actual}`, reason: `needs ${sign} ${limit}` };
  }
  const fall = changes.find(({ verdict }) => verdict === "worse");
  if (!fall) return { text: "failed", reason: limits };
  const [before, after] = percentsApart(fall.before, fall.after);
  return { figure: fall.figure, text: `${FIGURE_LABELS[fall.figure]} ${after}`, reason: `was ${before}` };
}

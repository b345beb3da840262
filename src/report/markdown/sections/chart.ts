import type { CurveResult, Results } from "../../../results/results.ts";
import { code } from "../escape.ts";

const MAX_CHARTS = 2;
/** Charts go before the tables are cut to fewer rows than this. */
const MIN_ROWS = 15;
const MAX_POINTS = 40;

/** Mermaid charts of the ranges that failed or whose breaking point moved: their shape says more than one number. */
export function chartSection({ hashers, comparisons }: Results, most: number): string[] {
  if (most < MIN_ROWS) return [];
  const charts = Object.entries(hashers).flatMap(([name, { curves }]) =>
    curves.flatMap((curve) => {
      const moved = comparisons.find(
        (each) =>
          each.hasher === name &&
          each.curves.some(({ id, verdict }) => id === curve.id && (verdict === "worse" || verdict === "better")),
      );
      if ((!moved && curve.outcome !== "fail") || curve.points.length < 3 || curve.points.length > MAX_POINTS)
        return [];
      const before = curve.points.map(
        (point) =>
          moved?.cases.find(({ id }) => id === point.case)?.changes.find(({ figure }) => figure === "matchRate")
            ?.before,
      );
      const line = before.every((rate) => rate !== undefined)
        ? { label: moved?.against === undefined ? "the baseline" : code(moved.against), rates: before }
        : { label: "the limit", rates: curve.points.map(() => curve.required) };
      return chart(name, curve, line);
    }),
  );
  return charts.slice(0, MAX_CHARTS);
}

/** Only numbers go inside the diagram, whose own syntax no escaping of ours covers. */
function chart(hasher: string, { id, points }: CurveResult, line: { label: string; rates: number[] }): string {
  const series = (rates: number[]) => `[${rates.map((rate) => (rate * 100).toFixed(1)).join(", ")}]`;
  return [
    `${code(hasher)} along ${code(id)}: the bars are this run, and the line is ${line.label}.`,
    "",
    "```mermaid",
    '%%{init: {"xyChart": {"height": 240}, "themeVariables": {"xyChart": {"plotColorPalette": "#4493f8, #d1242f"}}}}%%',
    "xychart-beta",
    `  x-axis [${points.map(({ value }) => `"${value}"`).join(", ")}]`,
    '  y-axis "Match rate, %" 0 --> 100',
    `  bar ${series(points.map(({ matchRate }) => matchRate))}`,
    `  line ${series(line.rates)}`,
    "```",
  ].join("\n");
}

import type { Comparison } from "../../../results/comparison.ts";
import type { CurveResult, Results } from "../../../results/results.ts";
import { code } from "../escape.ts";

const MAX_CHARTS = 2;
/** Charts are left out once the tables have to be cut to fewer rows than this. */
const MIN_ROWS = 15;
const MAX_POINTS = 40;

/** Mermaid charts of the ranges that failed or whose breaking point moved. A chart says more than that one number. */
export function chartSection({ hashers, comparisons }: Results, maxRows: number): string[] {
  if (maxRows < MIN_ROWS) return [];
  const charts = Object.entries(hashers).flatMap(([name, { curves }]) =>
    curves.flatMap((curve) => {
      const hasMoved = ({ id, verdict }: Comparison["curves"][number]) =>
        id === curve.id && (verdict === "worse" || verdict === "better");
      const moved = comparisons.find((each) => each.hasher === name && each.curves.some(hasMoved));
      const { outcome, points } = curve;
      if ((!moved && outcome !== "fail") || points.length < 3 || points.length > MAX_POINTS) return [];
      const changes = points.map((point) => moved?.cases.find(({ id }) => id === point.case)?.changes);
      const before = changes.map((ofCase) => ofCase?.find(({ figure }) => figure === "matchRate")?.before);
      const line = before.every((rate) => rate !== undefined)
        ? { label: moved?.against === undefined ? "the baseline" : code(moved.against), rates: before }
        : { label: "the limit", rates: points.map(() => curve.required) };
      return chart(name, curve, line);
    }),
  );
  return charts.slice(0, MAX_CHARTS);
}

/** Only numbers go inside the diagram, because escape.ts does not cover Mermaid's syntax. */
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

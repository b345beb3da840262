import { markdownTable } from "markdown-table";
import type { SummarisedEntry } from "../../baseline/history/runs.ts";
import { oneLine, quote } from "../../support/text.ts";
import { trendsOf } from "./points.ts";
import { explainFigures, figureCells, figureTitles, type TrendPoint, tablesOf } from "./view.ts";

/** Renders a history from `readHistory` as one table for each hasher. */
export function renderTrend(history: SummarisedEntry[]): string {
  const trends = trendsOf(history);
  if (trends.length === 0) return "The history is empty.\n";
  const tables = trends.flatMap(({ name, points }) =>
    tablesOf(points).map((rows) => {
      const { dataset } = rows[0]!;
      const title = dataset === undefined ? name : `${name} on the dataset ${quote(dataset)}`;
      return `${oneLine(title)}\n\n${tableOf(rows)}\n`;
    }),
  );
  return [...tables, `${explainFigures(trends.flatMap(({ points }) => points)).join("\n")}\n`].join("\n");
}

/** The notes are numbered and follow the table, which is wide enough without them. */
function tableOf(points: TrendPoint[]): string {
  const noteOf = ({ notes }: TrendPoint) => notes.join(" ");
  const notes = [...new Set(points.map(noteOf))].filter(Boolean);
  const header = ["Since", "Commit", "Version", "Model", "Runs", "Status", ...figureTitles(points[0]!)];
  const rows = points.map((point) => {
    const { since = "", commit = "", version = "", model, runs, outcome = "unknown" } = point;
    const note = notes.indexOf(noteOf(point)) + 1;
    return [since, commit, version, model, `${runs}`, outcome, ...figureCells(point), ...(note ? [`[${note}]`] : [])];
  });
  const table = markdownTable(
    [[...header, ...(notes.length > 0 ? ["Note"] : [])], ...rows].map((row) => row.map(oneLine)),
  );
  return [table, ...(notes.length > 0 ? [""] : []), ...notes.map((note, at) => `[${at + 1}] ${oneLine(note)}`)].join(
    "\n",
  );
}

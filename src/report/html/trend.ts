import type { SummarisedEntry } from "../../baseline/history/runs.ts";
import { trendsOf } from "../trend/points.ts";
import type { TrendPage } from "../trend/view.ts";
import { readAssets, renderShell } from "./shell.ts";

/** Renders the trend of every hasher in a history from `readHistory` as one HTML file. */
export async function renderTrendHtml(history: SummarisedEntry[]): Promise<string> {
  const trend: TrendPage = {
    runs: history.length,
    dates: [history[0], history.at(-1)].flatMap((entry) => entry?.date.slice(0, 10) ?? []),
    hashers: trendsOf(history),
  };
  const content = { title: "trend", withoutScript: "<code>hashproof history</code> prints the figures." };
  return renderShell({ ...content, data: { trend } }, await readAssets("trend-page.js"));
}

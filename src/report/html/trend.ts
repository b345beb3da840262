import { figuresOf } from "../../baseline/history/figures.ts";
import type { HistoryEntry } from "../../results/history.ts";
import type { Results } from "../../results/results.ts";
import { groupRuns } from "../trend.ts";
import type { TrendPoint } from "./trend-view.ts";

const MAX_TREND_POINTS = 60;

/** The latest run of each group from `groupRuns`, and then this run. Empty if the history lacks this hasher. */
export function trendOf(history: HistoryEntry[], { status, hashers }: Results, name: string): TrendPoint[] {
  const earlier = groupRuns(history, name)
    .map((runs) => runs.at(-1)!)
    .map(({ hashers, date, status }) => ({ ...hashers[name]!, date: date.slice(0, 10), status }));
  if (earlier.length === 0) return [];
  const runs = [...earlier, { ...figuresOf(hashers[name]!), date: "this run", status }];
  return runs.slice(-MAX_TREND_POINTS).map((run) => ({ ...run, label: run.version ?? run.fingerprint.slice(0, 8) }));
}

import { figuresOf } from "../../baseline/history/figures.ts";
import type { HistoryEntry } from "../../results/history.ts";
import type { Results } from "../../results/results.ts";
import { stretchesOf } from "../trend.ts";
import type { TrendPoint } from "./view.ts";

const MAX_POINTS = 60;

/** The latest run of each stretch with one model and verdict, ending with this run. Nothing without a history. */
export function trendOf(history: HistoryEntry[], { status, hashers }: Results, name: string): TrendPoint[] {
  const earlier = stretchesOf(history, name)
    .map((runs) => runs.at(-1)!)
    .map(({ hashers, date, status }) => ({ ...hashers[name]!, date: date.slice(0, 10), status }));
  if (earlier.length === 0) return [];
  const now = { ...figuresOf(hashers[name]!), date: "this run", status };
  return [...earlier, now]
    .slice(-MAX_POINTS)
    .map((run) => ({ ...run, label: run.version ?? run.fingerprint.slice(0, 8) }));
}

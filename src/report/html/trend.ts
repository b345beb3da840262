import { figuresOf } from "../../judge/figures.ts";
import type { HistoryEntry } from "../../results/history.ts";
import type { Results } from "../../results/results.ts";
import type { TrendPoint } from "./view.ts";

const MOST_POINTS = 60;

/** The latest run of each stretch with one model and verdict, ending with this run. Nothing without a history. */
export function trendOf(history: HistoryEntry[], { status, hashers }: Results, name: string): TrendPoint[] {
  const earlier = history
    .filter((entry) => Object.hasOwn(entry.hashers, name))
    .map(({ hashers, date, status }) => ({ ...hashers[name]!, date: date.slice(0, 10), status }));
  if (earlier.length === 0) return [];
  const now = { ...figuresOf(hashers[name]!), date: "this run", status };
  const model = (run: (typeof earlier)[number] | undefined) =>
    JSON.stringify([run?.fingerprint, run?.version, run?.status]);
  return [...earlier.filter((run, index) => model(run) !== model(earlier[index + 1])), now]
    .slice(-MOST_POINTS)
    .map((run) => ({ ...run, label: run.version ?? run.fingerprint.slice(0, 8) }));
}

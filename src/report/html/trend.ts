import { meantToMatch } from "../../judge/cases.ts";
import { mean } from "../../judge/statistics.ts";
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
  const { fingerprint, version, threshold, cases, distinct } = hashers[name]!;
  const matching = meantToMatch(cases);
  const over = (figure: "mean" | "matchRate") =>
    matching.length > 0 ? mean(matching.map((each) => each[figure])) : undefined;
  const now = {
    fingerprint,
    version,
    threshold,
    date: "this run",
    status,
    mean: over("mean"),
    matchRate: over("matchRate"),
    auc: distinct?.auc,
    differentMean: distinct?.mean,
    falseMatchRate: distinct && distinct.falseMatches / distinct.pairs,
  };
  const model = (run: (typeof earlier)[number] | undefined) =>
    JSON.stringify([run?.fingerprint, run?.version, run?.status]);
  return [...earlier.filter((run, index) => model(run) !== model(earlier[index + 1])), now]
    .slice(-MOST_POINTS)
    .map((run) => ({ ...run, label: run.version ?? run.fingerprint.slice(0, 8) }));
}

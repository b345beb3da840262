import type { HistoryEntry } from "../../results/history.ts";
import type { Results } from "../../results/results.ts";
import type { RunSummary } from "../../results/summary.ts";
import { measuredIn } from "./record.ts";
/** `summary` is set on the last run of each streak. */
export type SummarisedEntry = HistoryEntry & {
    summary?: RunSummary;
};
/** The run that a report is about has `isThisRun`, and no date unless it is recorded. */
export type TrendRun = Partial<SummarisedEntry> & ReturnType<typeof measuredIn> & {
    isThisRun?: boolean;
};
/** The entries, oldest first, with what `renderTrend` needs to compare them. */
export declare function readHistory(folder: string): Promise<SummarisedEntry[]>;
/** The history with the run of `results` in its place, once. `isNew` says that this process has just measured it. */
export declare function readHistoryAround(folder: string, results: Results, isNew?: boolean): Promise<TrendRun[]>;

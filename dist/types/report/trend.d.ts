import type { HistoryEntry } from "../results/history.ts";
/** For each hasher, one row for each stretch of runs with the same model and verdict, at its latest figures. */
export declare function renderTrend(history: HistoryEntry[]): string;

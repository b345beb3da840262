import type { HistoryEntry } from "../results/history.ts";
/** For each hasher, one row for each stretch of runs with the same model and verdict, at its latest figures. */
export declare function renderTrend(history: HistoryEntry[]): string;
/** A hasher's runs, cut wherever its model or the verdict changed. */
export declare function stretchesOf(history: HistoryEntry[], name: string): HistoryEntry[][];

import type { HistoryEntry } from "../results/history.ts";
/** One table for each hasher. A row is a group of runs from `groupRuns`, with the figures of its latest run. */
export declare function renderTrend(history: HistoryEntry[]): string;
/** Splits a hasher's history into groups of consecutive runs with the same model and verdict. */
export declare function groupRuns(history: HistoryEntry[], name: string): HistoryEntry[][];

import type { SummarisedEntry } from "../../baseline/history/runs.ts";
/** Renders a history from `readHistory` as one table for each hasher. */
export declare function renderTrend(history: SummarisedEntry[]): string;

import type { SummarisedEntry } from "../../baseline/history/runs.ts";
/** Renders the trend of every hasher in a history from `readHistory` as one HTML file. */
export declare function renderTrendHtml(history: SummarisedEntry[]): Promise<string>;

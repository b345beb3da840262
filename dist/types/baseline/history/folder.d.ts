import { type HistoryEntry } from "../../results/history.ts";
import type { Results } from "../../results/results.ts";
import { type RunIdentity } from "./order.ts";
/** Oldest first. */
export declare function readHistory(folder: string): Promise<HistoryEntry[]>;
export declare function resultsFile(folder: string, { id }: Pick<HistoryEntry, "id">): string;
/** Adds a run and returns whether the history changed. A repeat is skipped, unless it turns a failure into a pass. */
export declare function recordRun(folder: string, results: Results, identity?: RunIdentity): Promise<boolean>;

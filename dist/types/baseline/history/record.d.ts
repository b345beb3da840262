import { type HistoryEntry } from "../../results/history.ts";
import type { Results } from "../../results/results.ts";
import { type RunIdentity } from "./order.ts";
/** The fields of an entry that come from the results alone. */
export declare function measuredIn(results: Results): Pick<HistoryEntry, "content" | "status" | "hashers">;
/** Adds a run and returns whether the history changed. A repeat is skipped, unless it turns a failure into a pass. */
export declare function recordRun(folder: string, results: Results, identity?: RunIdentity): Promise<boolean>;
/** As `recordRun`, but returns the files that it wrote. */
export declare function writeRun(folder: string, results: Results, identity: RunIdentity): Promise<string[]>;

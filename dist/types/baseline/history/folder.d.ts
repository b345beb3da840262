import { type HistoryEntry } from "../../results/history.ts";
import type { Results } from "../../results/results.ts";
export interface RunIdentity {
    commit?: string;
    /** Stays the same when a job is run again, as GITHUB_RUN_ID does. */
    run?: string;
    /** When the run was set off, which orders runs that end out of turn. Now, by default. */
    date?: Date;
}
/** Oldest first. */
export declare function readHistory(folder: string): Promise<HistoryEntry[]>;
export declare function resultsFile(folder: string, { id }: Pick<HistoryEntry, "id">): string;
/** Adds a run, and says whether that changed anything. A repeat adds nothing; one that now passes replaces its failure. */
export declare function recordRun(folder: string, results: Results, identity?: RunIdentity): Promise<boolean>;

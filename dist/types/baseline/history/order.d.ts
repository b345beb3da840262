import type { HistoryEntry } from "../../results/history.ts";
export interface RunIdentity {
    commit?: string;
    /** Stays the same when a job is run again, as GITHUB_RUN_ID does. */
    run?: string;
    /** When the run was triggered, which orders runs that finish out of order. The default is now. */
    date?: Date;
    /** Set if `date` may be much later than the trigger, but a later run has a greater number for its `run`. */
    orderByRun?: boolean;
    /** Set if the job is known to be running again. */
    isRepeat?: boolean;
}
export type Place = Pick<HistoryEntry, "date" | "rank">;
export declare const oldestFirst: (a: HistoryEntry, b: HistoryEntry) => number;
/** `ofSameRun` are the entries with this run's id, and `replaced` is the failure that the new entry overwrites. */
export declare function placeOf(history: HistoryEntry[], identity: RunIdentity, ofSameRun: HistoryEntry[], replaced?: HistoryEntry): Place;

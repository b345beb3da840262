import type { HistoryEntry } from "../../results/history.ts";
type Run = Pick<HistoryEntry, "content" | "status" | "hashers">;
/** A run's report shows this many of each hasher's latest streaks. */
export declare const REPORTED_STREAKS = 60;
export declare const hasherNamesIn: (history: Run[]) => string[];
export declare function streaksOf<Each extends Run>(history: Each[], name: string): Each[][];
/** The last run of each hasher's `most` latest streaks. */
export declare function streakEnds<Each extends Run>(history: Each[], most?: number): Each[];
export {};

import { type HistoryEntry } from "../../results/history.ts";
import { type RunSummary } from "../../results/summary.ts";
export declare const entryFile: (folder: string, entry: Pick<HistoryEntry, "id">) => string;
export declare const resultsFile: (folder: string, entry: Pick<HistoryEntry, "id">) => string;
export declare const summaryFile: (folder: string, entry: Pick<HistoryEntry, "id">) => string;
/** Oldest first. */
export declare function readEntries(folder: string): Promise<HistoryEntry[]>;
/** The entry that serves as the baseline. */
export declare const lastPassed: (history: HistoryEntry[]) => {
    format: 1;
    id: string;
    content: string;
    commit?: string | undefined;
    run?: string | undefined;
    date: string;
    rank?: number | undefined;
    status: "fail" | "pass";
    hashers: Record<string, {
        fingerprint: string;
        version?: string | undefined;
        threshold: number;
        mean?: number | undefined;
        matchRate?: number | undefined;
        differentMean?: number | undefined;
        falseMatchRate?: number | undefined;
        datasetAveragePrecision?: number | undefined;
        datasetFalsePairs?: number | undefined;
        auc?: number | undefined;
    }>;
} | undefined;
/** How reports name a run as their baseline. */
export declare const sourceOf: ({ date, commit }: HistoryEntry) => string;
/** Older releases stored no summary, so it is then computed. Gives nothing if the run's results cannot be read either. */
export declare function readSummary(folder: string, entry: HistoryEntry): Promise<RunSummary | undefined>;
/** Users may delete old results. That costs the trend a point, which it says, and must not stop a run. */
export declare function ifUnreadable(error: unknown): undefined;

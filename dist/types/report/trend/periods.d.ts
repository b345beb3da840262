import type { TrendRun } from "../../baseline/history/runs.ts";
import type { CheckOutcome } from "../../results/checks.ts";
import type { HistoryFigures } from "../../results/history.ts";
import type { CaseSummary, DatasetSummary, HasherSummary, RunSummary } from "../../results/summary.ts";
/** Its figures are those of its last run. So is `outcome`, unless it holds the run that a report is about. */
export interface Period {
    runs: TrendRun[];
    stored: HistoryFigures;
    outcome?: CheckOutcome;
    /** Absent if the run has no summary. */
    fixtures?: RunSummary["fixtures"];
    distinct?: HasherSummary["distinct"];
    /** A key is equal in two runs only if the case gave the same pixels in both. */
    cases: Map<string, CaseSummary>;
    /** Set in the trend of a dataset. `fixtures` and `distinct` are then its images and false pairs. */
    dataset?: DatasetSummary;
}
/** Joins the streaks that differ only in what concerns other hashers, or in added tests. */
export declare function periodsOf(streaks: TrendRun[][], name: string, dataset?: string): Period[];
/** The datasets on which a run measured the hasher `name`. */
export declare const datasetsIn: ({ summary }: TrendRun, name: string) => {
    name: string;
    images: number;
    averagePrecision: number;
    digest?: string | undefined;
    falseMatches: number;
    falsePairs: number;
    recall: number;
}[];
/** Results list no extra images, but the number of pairs changes with them. */
export declare function haveSameImages(a: Period, b: Period): boolean;
/** A figure's mean over some of a period's cases, if it has that figure. */
export declare function meanOver(keys: string[], { cases }: Period, figureOf: (each: CaseSummary) => number | undefined): number | undefined;

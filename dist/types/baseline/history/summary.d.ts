import type { ResultsFile } from "../../results/hash-files.ts";
import { type RunSummary } from "../../results/summary.ts";
/** Reduces results to the figures of each case, which is all that the trend needs. It reads no hash. */
export declare function summaryOf(results: ResultsFile): RunSummary;

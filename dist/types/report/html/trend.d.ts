import type { HistoryEntry } from "../../results/history.ts";
import type { Results } from "../../results/results.ts";
import type { TrendPoint } from "./view.ts";
/** The latest run of each stretch with one model and verdict, ending with this run. Nothing without a history. */
export declare function trendOf(history: HistoryEntry[], { status, hashers }: Results, name: string): TrendPoint[];

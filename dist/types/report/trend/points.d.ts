import type { TrendRun } from "../../baseline/history/runs.ts";
import { type TrendPage, type TrendPoint } from "./view.ts";
export declare const trendsOf: (history: TrendRun[]) => TrendPage["hashers"];
/** The latest part of the trend. Empty unless the history has recorded this hasher. */
export declare function trendInReport(history: TrendRun[], name: string): TrendPoint[];

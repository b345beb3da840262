import type { TrendRun } from "../../baseline/history/runs.ts";
import type { Results } from "../../results/results.ts";
import type { View } from "./view.ts";
export declare function viewOf(results: Results, history?: TrendRun[]): View;

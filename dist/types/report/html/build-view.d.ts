import type { HistoryEntry } from "../../results/history.ts";
import type { Results } from "../../results/results.ts";
import type { View } from "./view.ts";
export declare function viewOf(results: Results, history?: HistoryEntry[]): View;

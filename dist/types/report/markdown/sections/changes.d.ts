import type { Results } from "../../../results/results.ts";
export declare function changesSection(results: Results, maxRows: number): string[];

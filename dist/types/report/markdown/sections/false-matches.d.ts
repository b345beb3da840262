import type { Results } from "../../../results/results.ts";
export declare function falseMatchSection(results: Results, maxRows: number): string[];

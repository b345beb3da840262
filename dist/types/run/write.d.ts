import type { Results } from "../results/results.ts";
/** All or none, so that the folder never holds reports of two runs. */
export declare function writeReports(results: Results, html: string, folder: string): void;

import type { Results } from "../../../results/results.ts";
/** Mermaid charts of the ranges that failed or whose breaking point moved. A chart says more than that one number. */
export declare function chartSection({ hashers, comparisons }: Results, maxRows: number): string[];

import type { Results } from "../../results/results.ts";
/** Mermaid charts of the ranges that failed or whose breaking point moved: their shape says more than one number. */
export declare function chartSection({ hashers, comparisons }: Results, most: number): string[];

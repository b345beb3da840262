import type { Results } from "../../results/results.ts";
export declare function overview(results: Results, most: number): string;
export declare function curveTable({ hashers }: Results, most: number): string;
export declare function caseDetails(results: Results, most: number): string[];

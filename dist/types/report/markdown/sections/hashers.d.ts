import type { Results } from "../../../results/results.ts";
import type { Report } from "../../report.ts";
export declare function overview({ results, summaries }: Report, maxRows: number): string;
export declare function sizeAndSpeed(results: Results, maxRows: number): string;
export declare function curveTable({ hashers }: Results, maxRows: number): string;
export declare function caseDetails({ summaries }: Report, maxRows: number): string[];

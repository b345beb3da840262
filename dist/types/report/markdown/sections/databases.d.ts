import type { Report } from "../../report.ts";
export declare function databaseSection(report: Report, maxRows: number): string[];

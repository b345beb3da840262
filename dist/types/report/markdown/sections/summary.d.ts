import type { Report } from "../../report.ts";
/** What shows under the heading before a reader unfolds anything. */
export declare function summarySection({ results, findings, verdict }: Report, maxRows: number): string[];

import type { Report } from "../report.ts";
import { type Style } from "./style.ts";
/** A paragraph for each list. */
export declare function databaseParagraphs(report: Report, { marks, dim }: Style): string[][];

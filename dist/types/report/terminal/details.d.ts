import type { Report } from "../report.ts";
import { type Style } from "./style.ts";
/** Paragraphs, each as its lines. */
export declare function detailsOf(report: Report, style: Style): string[][];

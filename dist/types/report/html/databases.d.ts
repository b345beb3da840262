import type { Report } from "../report.ts";
import type { DatabaseView } from "./view.ts";
export declare function databasesOf(report: Report, hasher: string): DatabaseView[];

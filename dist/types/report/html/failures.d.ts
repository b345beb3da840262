import type { Report } from "../report.ts";
import type { ComparisonView, FindingView, HasherView } from "./view.ts";
export declare function findingsOf({ findings, partsOf, caseName }: Report, hashers: HasherView[], comparisons: ComparisonView[]): FindingView[];

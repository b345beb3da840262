import type { Report } from "../../report.ts";
export declare function datasetSection({ results, datasets }: Report, maxRows: number): string[];

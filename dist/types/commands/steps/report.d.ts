import type { BaselineOptions } from "../../baseline/find.ts";
import type { RenderOptions } from "../../report/define.ts";
import type { Results } from "../../results/results.ts";
/** Writes all files or none, so that the folder never holds the reports of two runs. */
export declare function writeReports(results: Results, folder: string, options: RenderOptions & BaselineOptions): Promise<void>;

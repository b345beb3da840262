import type { Report } from "../report.ts";
import type { Cell } from "./view.ts";
/** One cell for each case, however many tests name it. `grid` holds the indexes of the fixtures in the grid. */
export declare function cellsOf({ results, summaries }: Report, name: string, grid: number[]): Cell[];

import type { Report } from "../report.ts";
import type { Cell } from "./view.ts";
/** Of an image's several hashes, the page draws the first. */
export declare const firstHash: (text: string) => string;
/** One cell for each case, however many tests name it. `grid` holds the indexes of the fixtures in the grid. */
export declare function cellsOf({ results, summaries }: Report, name: string, grid: number[]): Cell[];

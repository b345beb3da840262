import type { HasherResult, Results } from "../../results/results.ts";
import type { Cell } from "./view.ts";
/** One for each case, however many tests name it. `grid` are indexes of fixtures. */
export declare function cellsOf(results: Results, name: string, hasher: HasherResult, grid: number[]): Cell[];

import type { Results } from "../results/results.ts";
/** Ends with the verdict, which is where a reader of a terminal looks. */
export declare function renderTerminal(results: Results, colour?: boolean): string;

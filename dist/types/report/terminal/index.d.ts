import type { Results } from "../../results/results.ts";
/** The findings and the verdict come last, because the end of the output is what a terminal leaves on the screen. */
export declare function renderTerminal(results: Results, colour?: boolean): string;

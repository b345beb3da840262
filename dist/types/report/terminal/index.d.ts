import type { Results } from "../../results/results.ts";
/** The verdict comes last, because the reader of a terminal looks at the last line first. */
export declare function renderTerminal(results: Results, colour?: boolean): string;

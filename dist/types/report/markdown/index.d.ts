import type { Results } from "../../results/results.ts";
/** Renders the report, and leaves out rows, the least important first, until it fits in `maxBytes`. */
export declare function renderMarkdown(results: Results, maxBytes?: number): string;
/** Replaces the report when a run could not be done, so that an earlier passing report does not stay visible. */
export declare function renderError(message: string): string;

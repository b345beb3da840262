import type { Results } from "../results/results.ts";
/** The report, with rows left out, the least important first, until it fits in `maxBytes`. */
export declare function renderMarkdown(results: Results, maxBytes?: number): string;
/** In place of a report, so that an earlier green one does not stay up. */
export declare function renderError(message: string): string;

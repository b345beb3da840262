import type { Results } from "../results/results.ts";
/** One suite for each hasher, and one for the spec's own gate. What was not gated, or was accepted, is skipped. */
export declare function renderJUnit(results: Results): string;

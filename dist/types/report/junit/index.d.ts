import type { Results } from "../../results/results.ts";
/** One test for each check, in one suite for each hasher and one for the whole run. */
export declare function renderJUnit(results: Results): string;

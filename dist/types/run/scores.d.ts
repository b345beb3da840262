import type { Measurement } from "../measure/assemble.ts";
import type { Results } from "../results/results.ts";
/** Every score of a run as CSV. The pairs are scored again as they are written, so memory does not grow with them. */
export declare function writeScores(file: string, names: string[], results: Results, measurement: Measurement): void;

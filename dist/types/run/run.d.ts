import type { Results } from "../results/results.ts";
import { type RunOptions } from "./stages.ts";
export type { RunOptions };
/** Runs a spec. A failed check is in the results; a run that cannot be done throws a `HashproofError`. */
export declare function run(options?: RunOptions): Promise<Results>;

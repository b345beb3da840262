import { type MeasureOptions } from "../measure/measure.ts";
import type { Results } from "../results/results.ts";
export interface RunOptions extends MeasureOptions {
    /** The spec's file; `hashproof.yml` by default. */
    spec?: string;
    /** A folder for the reports. Without it nothing is written. */
    out?: string;
}
/** Runs a spec. A failed check is in the results; a run that cannot be done throws a `HashproofError`. */
export declare function run(options?: RunOptions): Promise<Results>;

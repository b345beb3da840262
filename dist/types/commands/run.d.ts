import type { MeasureOptions } from "../measure/measure.ts";
import { type Acceptable } from "../results/acceptable.ts";
import type { Results } from "../results/results.ts";
import { type PlanOptions } from "./steps/plan.ts";
export interface RunOptions extends PlanOptions, MeasureOptions {
    /** Kinds of difference from the baseline that do not fail the run. */
    accept?: readonly Acceptable[];
    /** A CSV file for every score, all pairs included. */
    scores?: string;
    /** `false` leaves the pictures out of report.html. */
    pictures?: boolean;
}
/** Runs a spec. A failed check is in the results; a run that cannot be done throws a `HashproofError`. */
export declare function run(options?: RunOptions): Promise<Results>;

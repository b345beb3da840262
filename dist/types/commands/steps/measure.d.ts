import type { Baseline } from "../../baseline/baseline.ts";
import { measure } from "../../measure/measure.ts";
import type { Measurement } from "../../measure/measurement.ts";
import type { Spec } from "../../spec/spec.ts";
import { type Pool, type PoolOptions } from "../../workers/pool.ts";
import type { PlannedRun } from "./plan.ts";
/** The options for the workers of a run. */
export declare function poolOptionsFor(spec: Spec, options: PoolOptions): PoolOptions;
/** Measures `items`, which may be only some of the run's. Also gives the baseline, which it builds if need be. */
export declare function measureRun({ plan: { spec }, items, lookedUp, timed, baseline: found, filterError }: PlannedRun, pool: Pool, options: Parameters<typeof measure>[3]): Promise<{
    measurement: Measurement;
    baseline: Baseline;
}>;

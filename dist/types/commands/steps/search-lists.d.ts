import type { Baseline } from "../../baseline/baseline.ts";
import type { Measurement } from "../../measure/measurement.ts";
import type { Spec } from "../../spec/spec.ts";
import type { Pool } from "../../workers/pool.ts";
interface Measured {
    measurement: Measurement;
    baseline: Baseline;
}
/** Adds the lookups to the measurement's hashers. */
export declare function searchLists(measured: Measured, spec: Spec, lookedUp: number[], pool: Pool): Promise<Measured>;
export {};

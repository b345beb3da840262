import type { Measurement } from "../measure/measurement.ts";
/** Takes the functions from the merge's own spec. A path in a shard file is never run. */
export declare function withOwnComparers(measurement: Measurement, specFile: string): Promise<Measurement>;

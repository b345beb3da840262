import type { PlannedHasher } from "../spec/hasher.ts";
import type { Measurement } from "./measurement.ts";
/** `planned` are today's hashers and those of a live base. */
export declare function completeMeasurement(measurement: Measurement, planned: PlannedHasher[]): Measurement;

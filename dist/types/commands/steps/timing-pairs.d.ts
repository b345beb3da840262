import type { Baseline } from "../../baseline/baseline.ts";
import type { MeasuredHasher, Measurement } from "../../measure/measurement.ts";
import type { PlannedHasher } from "../../spec/hasher.ts";
import type { Spec } from "../../spec/spec.ts";
/** One hasher, or the members of a combination, whose times add up. */
export interface TimedSide {
    spec: Pick<Spec, "decode" | "maxSize">;
    parts: {
        setup: PlannedHasher;
        measured?: MeasuredHasher;
    }[];
}
export interface TimedPair {
    names: {
        hasher: string;
        against?: string;
    };
    before: TimedSide;
    after: TimedSide;
}
/** Each changed hasher with the base's, and the pairs of `regression.against` unless the baseline already has both. */
export declare function pairsToTime(spec: Spec, baseline: Baseline, { hashers }: Measurement): TimedPair[];

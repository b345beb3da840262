import type { Measurement } from "../measure/assemble.ts";
import type { Failure, HasherResult } from "../results/results.ts";
import type { PlannedHasher } from "../spec/hasher.ts";
import type { Trial } from "./judge.ts";
/** One hasher against the spec's own limits. `index` is its place in the measurement. */
export declare function judgeHasher({ spec, relations }: Trial, hasher: PlannedHasher, measurement: Measurement, index: number): {
    result: HasherResult;
    failures: Failure[];
};

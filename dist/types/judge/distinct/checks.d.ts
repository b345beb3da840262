import type { Measurement } from "../../measure/assemble.ts";
import type { DistinctCheck, DistinctResult, ListedPair } from "../../results/distinct.ts";
import { type Hash } from "../../results/hash.ts";
import type { Failure } from "../../results/results.ts";
import type { DistinctPlan } from "../../spec/distinct.ts";
import type { PlannedHasher } from "../../spec/hasher.ts";
import type { Relations } from "../../spec/images.ts";
/** The false-match limit and `distinct.expect`. A figure that could not be measured fails its check. */
export declare function checkDistinct({ gate, limits }: DistinctPlan, { name, threshold }: PlannedHasher, result: DistinctResult | undefined, images: number): {
    checks: DistinctCheck[];
    failures: Failure[];
};
/** A listed pair as a failure's `check`. */
export declare const pairName: ({ a, b, expect }: ListedPair) => string;
/** The pairs that the user listed. `hashes` are by row. */
export declare function checkPairs(listed: Relations["pairs"], { name, threshold }: PlannedHasher, hashes: Hash[], images: Measurement["images"]): {
    pairs: ListedPair[];
    failures: Failure[];
};

import type { PairCounts } from "../measure/pairs.ts";
import type { DistinctResult, Failure, FixtureResult } from "../results/results.ts";
import type { PlannedHasher } from "../spec/hasher.ts";
import type { Spec } from "../spec/spec.ts";
/** `copies` are the similarities of all edited copies that are meant to match. */
export declare function judgeDistinct(gate: Spec["distinct"], hasher: PlannedHasher, { histogram, matchesByImage, closest }: PairCounts, copies: number[], fixtures: FixtureResult[]): {
    result: DistinctResult;
    failures: Failure[];
};

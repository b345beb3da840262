import type { PlannedHasher } from "../spec/hasher.ts";
import type { Case } from "../spec/tests.ts";
import type { MeasuredHasher } from "./measurement.ts";
/** What must be measured for these hashers: those that combine none, each also on the cases of its combinations. */
export declare function withoutCombinations(hashers: PlannedHasher[], cases: Case[]): {
    hashers: PlannedHasher[];
    cases: Case[];
};
/** One entry for each of `planned`, in that order. `measured` has those that combine none. */
export declare function withCombinations(measured: MeasuredHasher[], planned: PlannedHasher[]): MeasuredHasher[];

import type { CaseResult, Failure, FixtureResult } from "../results/results.ts";
import type { PlannedHasher } from "../spec/hasher.ts";
import type { Case } from "../spec/spec.ts";
export declare function judgeCase({ id, test, limits }: Case, hasher: PlannedHasher, similarities: number[], fixtures: FixtureResult[]): {
    result: CaseResult;
    failures: Failure[];
};

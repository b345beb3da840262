import type { CaseResult, Failure, FixtureResult } from "../results/results.ts";
import type { PlannedHasher } from "../spec/hasher.ts";
import type { Case } from "../spec/spec.ts";
export declare function judgeCase({ id, test, limits }: Case, hasher: PlannedHasher, { signature, similarities }: Pick<CaseResult, "signature" | "similarities">, fixtures: FixtureResult[]): {
    result: CaseResult;
    failures: Failure[];
};
/** Whether limits forbid a match. A `max-similarity` above the threshold only says that some bits must change. */
export declare function mustDiffer(limits: Case["limits"], threshold: number): boolean;
/** Each case once, less the edits that the spec wants to change the hash. */
export declare function meantToMatch(cases: CaseResult[]): CaseResult[];

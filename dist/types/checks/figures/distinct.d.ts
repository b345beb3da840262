import type { Counts, HasherCounts } from "../../measure/counts.ts";
import type { DistinctResult } from "../../results/distinct.ts";
import type { CaseResult } from "../../results/results.ts";
import type { DistinctPlan } from "../../spec/distinct.ts";
/** What the spec expects of one hasher. */
interface Expected {
    /** The cases that are meant to match. */
    matching: CaseResult[];
    /** Those of them that the spec holds to a limit. */
    gated: CaseResult[];
    /** The similarities of the listed pairs that must differ. */
    mustDiffer: number[];
}
/** Everything that the pairs of different images show. */
export declare function distinctFigures(plan: DistinctPlan, hasher: HasherCounts, { matching, gated, mustDiffer }: Expected, counts: Counts): DistinctResult;
export {};

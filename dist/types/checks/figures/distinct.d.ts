import type { Counts, HasherCounts } from "../../measure/counts.ts";
import type { DistinctResult } from "../../results/distinct.ts";
import type { CaseResult } from "../../results/results.ts";
import type { DistinctPlan } from "../../spec/distinct.ts";
/** Everything that the pairs of different images show. `matching` are the cases that are meant to match. */
export declare function distinctFigures(plan: DistinctPlan, hasher: HasherCounts, matching: CaseResult[], { items, members }: Counts): DistinctResult;

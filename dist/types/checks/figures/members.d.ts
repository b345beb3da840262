import type { Counts, HasherCounts } from "../../measure/counts.ts";
import type { CaseResult, HasherResult } from "../../results/results.ts";
/** For each member, the combination's figures without it. `matching` are the cases that are meant to match. */
export declare function memberFigures(hasher: HasherCounts, matching: CaseResult[], counts: Counts): HasherResult["members"];

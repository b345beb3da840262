import type { EarlierRun } from "../checks/compare/earlier-run.ts";
import type { CheckPlan } from "../checks/evaluate.ts";
import type { Counts } from "../measure/counts.ts";
import type { Baseline } from "./baseline.ts";
/** Converts a baseline to the form that the checks take. A live base's figures come from this run's `counts`. */
export declare function earlierRunOf(baseline: Baseline, plan: CheckPlan, counts: Counts): EarlierRun | undefined;

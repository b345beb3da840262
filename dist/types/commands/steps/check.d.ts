import type { Baseline } from "../../baseline/baseline.ts";
import { type Counts } from "../../measure/counts.ts";
import type { Measurement } from "../../measure/measurement.ts";
import type { Acceptable } from "../../results/acceptable.ts";
import type { Results } from "../../results/results.ts";
import type { RunPlan } from "../../shards/plan.ts";
import type { Pool } from "../../workers/pool.ts";
export interface CheckOptions {
    accept: readonly Acceptable[];
    /** Needed only where something is sealed. */
    keys: string[];
    update?: boolean;
    scores?: string;
}
/** `measured` has all the run's items. */
export declare function checkRun(plan: RunPlan, baseline: Baseline, measured: Measurement, pool: Pool, options: CheckOptions): Promise<Results>;
/** The results of a private run come back sealed. */
export declare function checkCounts(plan: RunPlan, baseline: Baseline, counts: Counts, options: CheckOptions): Results;

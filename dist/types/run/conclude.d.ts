import { type Trial } from "../judge/judge.ts";
import type { Measured } from "../measure/measure.ts";
import type { PoolOptions } from "../measure/pool.ts";
import type { Acceptable } from "../results/kinds.ts";
import type { Results } from "../results/results.ts";
export interface ConcludeOptions extends PoolOptions {
    /** Kinds of difference from the baseline that do not fail the run. */
    accept?: readonly Acceptable[];
    /** A CSV file for every score, all pairs included. */
    scores?: string;
}
/** Counts across all images, and judges. `measured` has a row for each of the prepared images, in their order. */
export declare function conclude(trial: Trial, measured: Measured, { accept, scores, jobs, log }: ConcludeOptions): Promise<Results>;

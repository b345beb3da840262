import type { Advice } from "../../results/distinct.ts";
import { type Histogram } from "../../results/histogram.ts";
import type { CaseResult } from "../../results/results.ts";
export type Copies = Pick<CaseResult, "id" | "similarities">[];
/** The figures at the loosest threshold whose measured rate is within `target`. `steps` are those of the metric. */
export declare function advise(different: Histogram, cases: Copies, target: number, steps: number): Advice;
/** The similarity `step / steps`, cut to decimals that a person can type and that admit the same scores. */
export declare function thresholdOfStep(step: number, steps: number): number;
export declare function recallAt(cases: Copies, threshold: number): Pick<Advice, "recall" | "misses">;

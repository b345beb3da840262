import type { Advice } from "../../results/distinct.ts";
import { type Histogram } from "../../results/histogram.ts";
import type { CaseResult } from "../../results/results.ts";
/** The loosest threshold that keeps false matches within `target`. `steps` are those of the metric. */
export declare function advise(different: Histogram, cases: Pick<CaseResult, "id" | "similarities">[], target: number, steps: number): Advice;

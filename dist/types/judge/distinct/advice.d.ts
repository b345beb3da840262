import type { Advice } from "../../results/distinct.ts";
import { type Histogram } from "../../results/histogram.ts";
import type { CaseResult } from "../../results/results.ts";
/** The loosest threshold that keeps false matches within `target`. `bits` is absent for cosines. */
export declare function advise(different: Histogram, cases: Pick<CaseResult, "id" | "similarities">[], target: number, bits?: number): Advice;

import type { Advice } from "../../results/distinct.ts";
import { type Histogram } from "../../results/histogram.ts";
import type { CaseResult } from "../../results/results.ts";
/** If a rate leads to fewer expected matches than this, it cannot be told from one that is many times as high. */
export declare const MIN_EXPECTED = 3;
export type Copies = Pick<CaseResult, "id" | "similarities">[];
/** The figures at the loosest threshold whose measured rate is within `target`. `steps` are those of the metric. */
export declare function advise(different: Histogram, cases: Copies, target: number, steps: number): Advice;
export declare function recallAt(cases: Copies, threshold: number): Pick<Advice, "recall" | "misses">;

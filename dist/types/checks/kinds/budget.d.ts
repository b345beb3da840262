import type { Rule } from "../../results/comparison.ts";
import type { Budget } from "../../results/distinct.ts";
import type { HasherResult } from "../../results/results.ts";
import type { CheckInput, FoundFailure, ListedCheck } from "../define.ts";
export declare const BUDGET_CHECK = "max-false-matches";
export declare function budgetChecks({ distinct }: HasherResult, gate: Rule[]): ListedCheck[];
/** A phrase that follows the estimate. */
export declare function describeBudget({ limit, outcome, imagesNeeded }: Budget): string;
export declare function budgetFailures({ spec, figures }: CheckInput, name: string): FoundFailure[];

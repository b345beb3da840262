import type { Change } from "../../results/comparison.ts";
export declare const isErrorRate: (figure: Change["figure"]) => figure is "equalErrorRate";
/** Whether a figure moved the bad way by more than the tolerance, but possibly by chance. */
export declare function mayBeWorse({ verdict, before, after }: Omit<Change, "figure">, riseIsBad?: boolean): boolean;

import type { Change } from "../../results/comparison.ts";
import type { Both } from "./pairing.ts";
/** Below this many fixtures a paired test could miss nearly anything, so the tolerance alone decides. */
export declare const MIN_FIXTURES = 10;
/** A figure on both sides, before a verdict is given. */
export interface Evidence extends Both<number> {
    figure: Change["figure"];
    /** Absent with too few fixtures. */
    p?: number;
    /** Its share of the budget, relative to the run's other tests. */
    weight: number;
    riseIsBad?: boolean;
}
export declare function evidenceOf(figure: Change["figure"], values: Both<number[]>, test: (differences: number[]) => number, weight: number): Evidence;
/** Bonferroni's rule with weights: `totalWeight` is that of all tests of the run. */
export declare function decide({ weight, riseIsBad, p, ...figures }: Evidence, totalWeight: number, tolerance: number): Change;
export declare const isErrorRate: (figure: Change["figure"]) => figure is "equalErrorRate";
/** Whether a figure moved the bad way by more than the tolerance, but possibly by chance. */
export declare function mayBeWorse({ verdict, before, after }: Omit<Change, "figure">, riseIsBad?: boolean): boolean;

import type { Change } from "../../results/comparison.ts";
import type { Both } from "./pairing.ts";
/** With fewer fixtures no test can tell a change from noise, so the tolerance alone decides. */
export declare const MIN_FIXTURES = 3;
/** A figure on both sides, before a verdict is given. */
export interface Evidence<Figure = Change["figure"]> extends Both<number> {
    figure: Figure;
    /** Absent with too few fixtures. */
    p?: number;
    /** Its share of the budget, relative to the run's other tests. */
    weight: number;
    riseIsBad?: boolean;
    /** How much it changed for each fixture, if it is a mean over the fixtures. */
    differences?: number[];
}
export declare function evidenceOf<const Figure = Change["figure"]>(figure: Figure, values: Both<number[]>, test: (differences: number[]) => number, weight: number): Evidence<Figure>;
/**
 * Shares `weight` among those sign tests in which enough matches changed to be significant at all. The others cannot
 * raise an alarm, so they need no budget (Tarone's rule).
 */
export declare function shareAmongSignTests(tests: Evidence[], weight: number, margin: number): Evidence[];
/** Bonferroni's rule with weights: `totalWeight` is that of all tests of the run. */
export declare function decide<Figure>(evidence: Evidence<Figure>, totalWeight: number, tolerance: number): Omit<Change, "figure"> & {
    figure: Figure;
};

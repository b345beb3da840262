export declare function sampleVariance(values: readonly number[]): number;
/**
 * The one-sided p-value of a paired t-test, in the direction in which the mean difference lies. Values that are
 * multiples of a `step` can all be equal by chance, so their variance is taken to be at least one step squared.
 */
export declare function tTest(differences: readonly number[], step?: number): number;
/** A t-test of whether the mean difference is beyond a `margin`, and not only beyond zero. */
export declare function tTestBeyond(differences: readonly number[], margin: number): number;
/** The same for matches, which are 0 or 1: McNemar's exact test. It forgives changes in a share `margin` of them. */
export declare function signTest(differences: readonly number[], margin?: number): number;
/** Whether `signTest` could give a significant result, were all the changes to go one way. */
export declare function canBeSignificant(differences: readonly number[], margin: number): boolean;

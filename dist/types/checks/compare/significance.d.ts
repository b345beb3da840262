/** The one-sided p-value of a paired t-test, in the direction in which the mean difference lies. */
export declare function tTest(differences: readonly number[]): number;
/** The same for matches, which are 0 or 1: McNemar's exact test. */
export declare function signTest(differences: readonly number[]): number;

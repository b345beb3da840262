/** Decides whether two hashes count as the same picture. A `HasherResult` has these fields too. */
export interface MatchRule {
    threshold: number;
    /** The metric that the threshold is meant for. If absent, it is that of whatever hashes the hasher gives. */
    metric?: string;
}
/** A rule as the spec states it. A distance becomes a threshold only once a hash shows the number of bits. */
export type StatedRule = MatchRule | {
    maxDistance: number;
};
export declare const isMatch: ({ threshold }: MatchRule, similarity: number) => boolean;
export declare function ruleForLength(rule: StatedRule, length: number): MatchRule;
/** The largest number of differing bits at which two hashes match. */
export declare function maxDistanceOf(rule: MatchRule, bits: number): number;

/** Decides whether two hashes count as the same picture. A hasher's results are such a rule too. */
export interface MatchRule {
    threshold: number;
    /** The metric that the threshold is meant for. If absent, it is that of whatever hashes the hasher gives. */
    metric?: string;
}
export declare const isMatch: ({ threshold }: MatchRule, similarity: number) => boolean;

/** Decides whether two hashes count as the same picture. A `HasherResult` has these fields too. */
export interface MatchRule {
  threshold: number;
  /** The metric that the threshold is meant for. If absent, it is that of whatever hashes the hasher gives. */
  metric?: string;
}

export const isMatch = ({ threshold }: MatchRule, similarity: number) => similarity >= threshold;

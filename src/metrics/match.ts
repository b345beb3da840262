/** Decides whether two hashes count as the same picture. A `HasherResult` has these fields too. */
export interface MatchRule {
  threshold: number;
  /** The metric that the threshold is meant for. If absent, it is that of whatever hashes the hasher gives. */
  metric?: string;
}

/** A rule as the spec states it. A distance becomes a threshold only once a hash shows the number of bits. */
export type StatedRule = MatchRule | { maxDistance: number };

export const isMatch = ({ threshold }: MatchRule, similarity: number) => similarity >= threshold;

export function ruleForLength(rule: StatedRule, length: number): MatchRule {
  return "maxDistance" in rule ? { threshold: (length - rule.maxDistance) / length } : rule;
}

/** The largest number of differing bits at which two hashes match. */
export function maxDistanceOf(rule: MatchRule, bits: number): number {
  // The product can be off by a rounding error, so `isMatch` decides.
  const nearest = Math.round((1 - rule.threshold) * bits);
  return isMatch(rule, (bits - nearest) / bits) ? nearest : nearest - 1;
}

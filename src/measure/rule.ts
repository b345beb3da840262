// Only a hasher's answer shows for certain whether it gives bits, and how many.

import { hasherLabel } from "../hashers/errors.ts";
import { type Hash, metricOf } from "../metrics/index.ts";
import { type MatchRule, ruleForLength } from "../metrics/match.ts";
import { isDeclined } from "../metrics/sets.ts";
import type { PlannedHasher } from "../spec/hasher.ts";
import { HashproofError } from "../support/errors.ts";
import { message } from "../support/message.ts";
import { count } from "../support/text.ts";

type RuledHasher = Pick<PlannedHasher, "name" | "side" | "rule">;

/** The rule by which a hasher that gave this hash matches. */
export function matchRuleOf({ rule }: RuledHasher, hash: Hash): MatchRule {
  return ruleForLength(rule, metricOf(hash).lengthOf(hash));
}

export function assertRuleFits({ name, side, rule }: RuledHasher, hash: Hash): void {
  const fault = isDeclined(hash) ? undefined : faultOf(rule, hash);
  if (fault === undefined) return;
  throw Object.assign(new HashproofError(message`${hasherLabel({ name, side })} ${fault}`), { hasher: { name, side } });
}

function faultOf(rule: RuledHasher["rule"], hash: Hash): string | undefined {
  const metric = metricOf(hash);
  if ("maxDistance" in rule) {
    const length = metric.lengthOf(hash);
    if (!metric.bitsOf)
      return 'gives embeddings, and "max-distance" counts bits. Give a "threshold" instead. For example, threshold: 0.9';
    if (rule.maxDistance > length)
      return `gives hashes of ${count(length, "bit")}, so its "max-distance" cannot be ${rule.maxDistance}.`;
  } else if (rule.metric !== undefined && rule.metric !== metric.name) {
    return 'gives embeddings, so it needs a "threshold": cosines differ from model to model. For example, threshold: 0.9';
  }
  return undefined;
}

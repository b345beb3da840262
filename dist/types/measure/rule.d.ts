import { type Hash } from "../metrics/index.ts";
import { type MatchRule } from "../metrics/match.ts";
import type { PlannedHasher } from "../spec/hasher.ts";
type RuledHasher = Pick<PlannedHasher, "name" | "side" | "rule">;
/** The rule by which a hasher that gave this hash matches. */
export declare function matchRuleOf({ rule }: RuledHasher, hash: Hash): MatchRule;
export declare function assertRuleFits({ name, side, rule }: RuledHasher, hash: Hash): void;
export {};

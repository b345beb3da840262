import type { Coverage } from "../measure/coverage.ts";
import type { Compatibility, Rule } from "../results/comparison.ts";
import type { PlannedHasher } from "../spec/hasher.ts";
import type { Rulebook } from "./judge.ts";
/** Floats differ from machine to machine and after a harmless re-export, so models need only keep matching. */
export declare function compatibilityFor({ regression }: Rulebook, { type }: PlannedHasher, embeds: boolean): Compatibility["required"];
/** Everything that a spec enforces. `embeds` says whether a hasher gives embeddings. */
export declare function gateOf(spec: Rulebook, coverage: Coverage | undefined, embeds: (hasher: string) => boolean): Rule[];
export declare const identity: (rule: Omit<Rule, "strictness">) => string;
export declare function strictest(rules: Rule[]): Map<string, Rule>;

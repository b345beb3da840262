import type { Coverage } from "../dataset/coverage.ts";
import type { Rule } from "../results/comparison.ts";
import type { Results } from "../results/results.ts";
import type { Spec } from "../spec/spec.ts";
/** Everything that a spec enforces, as rules that a later run can compare. `results` give the hashers' metrics. */
export declare function gateOf(spec: Spec, coverage: Coverage | undefined, results: Results["hashers"]): Rule[];
export declare const ruleKey: (rule: Omit<Rule, "strictness">) => string;
export declare function strictest(rules: Rule[]): Map<string, Rule>;

import type { Coverage } from "../dataset/coverage.ts";
import { membersOfHasher } from "../hashers/setup.ts";
import { type MatchRule, maxDistanceOf, ruleForLength } from "../metrics/match.ts";
import { metricFor } from "../metrics/stored.ts";
import type { Rule } from "../results/comparison.ts";
import { MAX_SLOWDOWN } from "../results/cost.ts";
import type { HasherResult, Results } from "../results/results.ts";
import type { DatabasePlan } from "../spec/databases.ts";
import { DEFAULT_CONCLUSIVE_RATE, type DistinctPlan } from "../spec/distinct.ts";
import type { Spec } from "../spec/spec.ts";
import { count, quote } from "../support/text.ts";
import { requiredCompatibility } from "./compare/compatibility.ts";
import { mustDiffer } from "./figures/cases.ts";
import { curvesOf, pointsThatMustHold } from "./figures/curves.ts";

const atLeast = (value: number) => ({ value: String(value), strictness: value });
const atMost = (value: number) => ({ value: String(value), strictness: 1 - value });

const limitOf = (key: string, value: number) => (key.startsWith("max") ? atMost(value) : atLeast(value));

/** Everything that a spec enforces, as rules that a later run can compare. `results` give the hashers' metrics. */
export function gateOf(spec: Spec, coverage: Coverage | undefined, results: Results["hashers"]): Rule[] {
  const { regression, distinct } = spec;
  const { extraImages = 0, groupedPairs = 0, transformFiles = [] } = coverage ?? {};
  const rules: Rule[] = [{ key: "tolerance", ...atMost(regression.tolerance), line: regression.line }];
  const maxSlowdown = regression[MAX_SLOWDOWN];
  if (maxSlowdown) rules.push({ key: MAX_SLOWDOWN, ...atMost(maxSlowdown), line: regression.line });
  if (spec.snapshot)
    rules.push({ key: "snapshot", value: quote(spec.snapshot.file), strictness: 0, line: spec.snapshot.line });
  rules.push(...falseMatchRules(distinct));
  for (const { expect, limit, line, hashers } of distinct.limits) {
    for (const hasher of hashers) rules.push({ key: expect, hasher, ...limitOf(expect, limit), line });
    // These two are only as strict as the target at which they are measured.
    if (expect === "min-recall") rules.push({ key: "target-false-match-rate", ...atMost(distinct.targetRate) });
    if (expect === "min-recall-at-precision")
      rules.push({ key: "target-precision", ...atLeast(distinct.targetPrecision) });
  }
  rules.push(
    { key: "same", value: count(groupedPairs, "pair"), strictness: 1 - groupedPairs },
    { key: "extra", value: count(extraImages, "image"), strictness: extraImages },
  );
  for (const { name, limits } of spec.datasets) {
    for (const { expect, limit, line, hashers } of limits) {
      const key = `datasets.${name}.expect.${expect}`;
      for (const hasher of hashers) rules.push({ key, hasher, item: name, ...limitOf(expect, limit), line });
    }
  }
  rules.push(...spec.databases.flatMap((plan) => databaseRules(plan, results[plan.hasher])));
  const filesOf = new Map(transformFiles);
  for (const { digest: item, hashers } of spec.pairs)
    for (const hasher of hashers) rules.push({ key: "pairs", hasher, item, strictness: 0 });
  for (const [hasher, base] of Object.entries(regression.against ?? {})) {
    rules.push({ key: "against", hasher, item: base, value: quote(base), strictness: 0, line: regression.line });
  }
  const matchRules = new Map<string, MatchRule>();
  for (const each of spec.hashers) {
    const hasher = each.name;
    // Only a base's hasher that today's spec lacks has no results, and its rules then give way to its removal.
    const rule = results[hasher] ?? ruleForLength(each.rule, Number.MAX_SAFE_INTEGER);
    matchRules.set(hasher, rule);
    const distance = "maxDistance" in each.rule && { value: `${rule.threshold} (distance ${each.rule.maxDistance})` };
    const compatible = requiredCompatibility(spec, each.type, results[hasher]);
    const strictness = compatible === "exact" ? 2 : compatible === false ? -1 : compatible;
    rules.push(
      { key: "hasher", hasher, strictness: 0 },
      // A combination has only its members' thresholds. Going from `all` to `any` is like lowering one.
      ...(membersOfHasher(each).length > 0
        ? [{ key: "type", hasher, value: each.type, strictness: Number(each.type === "all") }]
        : [
            {
              key: "threshold",
              hasher,
              ...atLeast(rule.threshold),
              ...distance,
              ...strictnessInBits(rule, results[hasher]),
            },
          ]),
      { key: "compatible", hasher, value: String(compatible), strictness, line: regression.line },
    );
  }
  const differing = new Set<string>();
  for (const { id, hashers, limits } of spec.cases) {
    for (const hasher of hashers) {
      rules.push({ key: "case", hasher, case: id, strictness: 0 });
      const matching = { key: "matching", hasher, case: id, strictness: 0 };
      if (mustDiffer(limits, matchRules.get(hasher)!)) differing.add(ruleKey(matching));
      rules.push(matching);
      if (filesOf.has(id)) rules.push({ key: "files", hasher, case: id, item: filesOf.get(id), strictness: 0 });
      for (const { expect, limit, line } of limits)
        rules.push({ key: expect, hasher, case: id, ...limitOf(expect, limit), line });
    }
  }
  for (const { points, holdsTo, required, hashers } of curvesOf(spec.cases)) {
    for (const point of pointsThatMustHold(points, holdsTo?.limit)) {
      for (const hasher of hashers)
        rules.push({ key: "match-rate", hasher, case: point.case, ...atLeast(required), line: holdsTo!.line });
    }
  }
  return [...strictest(rules).values()].filter((rule) => !differing.has(ruleKey(rule)));
}

/** A list must stay, and must not shrink. A base's size is unknown if its list was not searched. */
function databaseRules({ name, hasher, limits }: DatabasePlan, result?: HasherResult): Rule[] {
  const { size = 0, duplicates = 0 } = result?.databases?.[name] ?? {};
  const value = size > 0 ? count(size - duplicates, "different entry", "different entries") : "a list";
  const key = `databases.${name}`;
  return [
    { key, hasher, value, strictness: size - duplicates },
    ...limits.map(({ expect, limit, line }) => ({
      key: `${key}.expect.${expect}`,
      hasher,
      item: key,
      ...atMost(limit),
      line,
    })),
  ];
}

/** Two thresholds that admit the same distances in bits are equally strict. */
function strictnessInBits(rule: MatchRule, result?: HasherResult): Partial<Rule> {
  if (!result || !metricFor(result).bitsOf) return {};
  return { strictness: ruleForLength({ maxDistance: maxDistanceOf(rule, result.length) }, result.length).threshold };
}

function falseMatchRules({ gate, budget }: DistinctPlan): Rule[] {
  const rules: Rule[] = [];
  if (gate) {
    const { limit, isDefault, line } = gate;
    // The default has two limits, and a spec's own replaces both. With one key and value, they loosen as one finding.
    const value = isDefault ? `${limit} (${DEFAULT_CONCLUSIVE_RATE} where conclusive)` : String(limit);
    const rule = { key: "max-false-match-rate", ...atMost(limit), value, line };
    rules.push(rule, { ...rule, item: "conclusive", strictness: 1 - (isDefault ? DEFAULT_CONCLUSIVE_RATE : limit) });
  }
  if (budget) {
    const { limit, comparisons, line } = budget;
    rules.push(
      { key: "max-false-matches", ...atMost(limit), line },
      // The same budget for a smaller system allows a higher rate.
      { key: "scale", value: count(comparisons, "comparison"), strictness: comparisons, line },
    );
  }
  return rules;
}

export const ruleKey = (rule: Omit<Rule, "strictness">) =>
  JSON.stringify([rule.key, rule.hasher, rule.case, rule.item]);

export function strictest(rules: Rule[]): Map<string, Rule> {
  const byKey = new Map<string, Rule>();
  for (const rule of rules) {
    if (rule.strictness > (byKey.get(ruleKey(rule))?.strictness ?? Number.NEGATIVE_INFINITY))
      byKey.set(ruleKey(rule), rule);
  }
  return byKey;
}

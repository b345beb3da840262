import { hashers as types } from "../hashers/index.ts";
import type { Compatibility, Rule } from "../results/comparison.ts";
import type { Failure, FixtureResult } from "../results/results.ts";
import type { PlannedHasher } from "../spec/hasher.ts";
import { count, quote, someNames } from "../text.ts";
import { DEFAULT_HOLDING_RATE, runsOfPoints } from "./curves.ts";
import type { Rulebook } from "./judge.ts";

const MODEL_COMPATIBILITY = 0.99;

/** Floats differ from machine to machine and after a harmless re-export, so models need only keep matching. */
export function compatibilityFor(
  { regression }: Rulebook,
  { type }: PlannedHasher,
  embeds: boolean,
): Compatibility["required"] {
  return regression.compatible ?? (embeds || types.get(type)?.learned ? MODEL_COMPATIBILITY : "exact");
}

const atLeast = (value: number) => ({ value: String(value), strictness: value });
const atMost = (value: number) => ({ value: String(value), strictness: 1 - value });

/** Everything that a spec enforces. `embeds` says whether a hasher gives embeddings. */
export function gateOf(spec: Rulebook, embeds: (hasher: string) => boolean): Rule[] {
  const { regression, distinct, entries } = spec;
  const rules: Rule[] = [{ key: "tolerance", ...atMost(regression.tolerance), line: regression.line }];
  if (distinct.gate)
    rules.push({ key: "max-false-match-rate", ...atMost(distinct.gate.limit), line: distinct.gate.line });
  for (const { expect, limit, line, hashers } of distinct.limits) {
    for (const hasher of hashers)
      rules.push({ key: expect, hasher, ...(expect.startsWith("max") ? atMost(limit) : atLeast(limit)), line });
    // These two are only as strict as the target at which they are measured.
    if (expect === "min-recall") rules.push({ key: "target-false-match-rate", ...atMost(distinct.targetRate) });
    if (expect === "min-recall-at-precision")
      rules.push({ key: "target-precision", ...atLeast(distinct.targetPrecision) });
  }
  rules.push({ key: "same", value: count(entries.same, "entry", "entries"), strictness: -entries.same });
  for (const item of entries.extra) rules.push({ key: "extra", item, strictness: 0 });
  for (const { digest: item, hashers } of entries.pairs)
    for (const hasher of hashers) rules.push({ key: "pairs", hasher, item, strictness: 0 });
  for (const [hasher, base] of Object.entries(regression.against ?? {})) {
    rules.push({ key: "against", hasher, value: quote(base), strictness: 0, line: regression.line });
  }
  for (const each of spec.hashers) {
    const hasher = each.name;
    const compatible = compatibilityFor(spec, each, embeds(hasher));
    const strictness = compatible === "exact" ? 2 : compatible === false ? -1 : compatible;
    rules.push(
      { key: "hasher", hasher, strictness: 0 },
      { key: "threshold", hasher, ...atLeast(each.threshold) },
      { key: "compatible", hasher, value: String(compatible), strictness, line: regression.line },
    );
  }
  for (const { id, hashers, limits } of spec.cases) {
    for (const hasher of hashers) {
      rules.push({ key: "case", hasher, case: id, strictness: 0 });
      for (const { expect, limit, line } of limits) {
        rules.push({
          key: expect,
          hasher,
          case: id,
          ...(expect === "max-similarity" ? atMost(limit) : atLeast(limit)),
          line,
        });
      }
    }
  }
  for (const indexes of runsOfPoints(spec.cases)) {
    const points = indexes.map((index) => spec.cases[index]!);
    const { holdsTo, matchRate = DEFAULT_HOLDING_RATE } = points[0]!.curve!;
    // To hold to a strength is to reach a match rate at every point up to it.
    for (const { id, hashers } of points.slice(
      0,
      points.findIndex(({ curve }) => curve!.value === holdsTo?.limit) + 1,
    )) {
      for (const hasher of hashers)
        rules.push({ key: "match-rate", hasher, case: id, ...atLeast(matchRate), line: holdsTo!.line });
    }
  }
  return [...strictest(rules).values()];
}

const identity = (rule: Omit<Rule, "strictness">) => JSON.stringify([rule.key, rule.hasher, rule.case, rule.item]);

function strictest(rules: Rule[]): Map<string, Rule> {
  const byIdentity = new Map<string, Rule>();
  for (const rule of rules) {
    if (rule.strictness > (byIdentity.get(identity(rule))?.strictness ?? Number.NEGATIVE_INFINITY))
      byIdentity.set(identity(rule), rule);
  }
  return byIdentity;
}

/** The ways in which today's gate lets through what the baseline's would have stopped. */
export function loosenings(before: Rule[], after: Rule[], goneFixtures: FixtureResult["path"][]): Failure[] {
  const today = strictest(after);
  const stays = (rule: Omit<Rule, "strictness">) => today.has(identity(rule));
  const groups = new Map<string, { rule: Rule; now?: Rule; hashers: Set<string>; cases: Set<string> }>();
  for (const rule of before) {
    const now = today.get(identity(rule));
    if (now && now.strictness >= rule.strictness) continue;
    // What went with a removed hasher or case is not reported again.
    if (rule.hasher !== undefined && rule.key !== "hasher" && !stays({ key: "hasher", hasher: rule.hasher })) continue;
    if (rule.case !== undefined && rule.key !== "case" && !now && !stays({ ...rule, key: "case" })) continue;
    const key = JSON.stringify([
      rule.key,
      rule.value,
      now?.value,
      now?.line,
      rule.key === "case" || rule.key === "threshold" ? rule.hasher : "",
    ]);
    const group = groups.get(key) ?? { rule, now, hashers: new Set(), cases: new Set() };
    if (rule.hasher !== undefined) group.hashers.add(rule.hasher);
    if (rule.case ?? rule.item) group.cases.add((rule.case ?? rule.item)!);
    groups.set(key, group);
  }
  const failures = [...groups.values()].map(
    ({ rule, now, hashers, cases }): Failure => ({
      kind: "loosened",
      ...(hashers.size === 1 ? { hasher: rule.hasher } : {}),
      ...(now?.line === undefined ? {} : { line: now.line }),
      message: `The gate was loosened: ${describe(rule, now, [...hashers], [...cases])}.`,
    }),
  );
  if (goneFixtures.length > 0) {
    failures.push({
      kind: "loosened",
      message: `The gate was loosened: ${count(goneFixtures.length, "fixture")} removed or replaced: ${someNames(goneFixtures)}.`,
    });
  }
  return failures;
}

function describe({ key, value }: Rule, now: Rule | undefined, hashers: string[], cases: string[]): string {
  if (key === "hasher") return `${count(hashers.length, "hasher")} removed: ${someNames(hashers)}`;
  if (key === "pairs" || key === "extra") return `${count(cases.length, "entry", "entries")} of ${quote(key)} removed`;
  if (key === "case") return `${someNames(hashers)} is no longer tested on ${someNames(cases)}`;
  const scope =
    (hashers.length > 0 ? ` for ${someNames(hashers)}` : "") + (cases.length > 0 ? ` on ${someNames(cases)}` : "");
  return `${quote(key)}${scope} ${now ? `went from ${value} to ${now.value}` : `was ${value}, and is gone`}`;
}

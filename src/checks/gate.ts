import type { Coverage } from "../dataset/coverage.ts";
import { hashers as types } from "../hashers/index.ts";
import type { Compatibility, Rule } from "../results/comparison.ts";
import type { PlannedHasher } from "../spec/hasher.ts";
import { count, quote } from "../support/text.ts";
import type { Rulebook } from "./evaluate.ts";
import { mustDiffer } from "./figures/cases.ts";
import { DEFAULT_HOLDING_RATE, runsOfPoints } from "./figures/curves.ts";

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
export function gateOf(spec: Rulebook, coverage: Coverage | undefined, embeds: (hasher: string) => boolean): Rule[] {
  const { regression, distinct } = spec;
  const { extraImages = 0, groupedPairs = 0, transformFiles = [] } = coverage ?? {};
  const rules: Rule[] = [{ key: "tolerance", ...atMost(regression.tolerance), line: regression.line }];
  if (spec.snapshot)
    rules.push({ key: "snapshot", value: quote(spec.snapshot.file), strictness: 0, line: spec.snapshot.line });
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
  rules.push(
    { key: "same", value: count(groupedPairs, "pair"), strictness: 1 - groupedPairs },
    { key: "extra", value: count(extraImages, "image"), strictness: extraImages },
  );
  const filesOf = new Map(transformFiles);
  for (const { digest: item, hashers } of spec.pairs)
    for (const hasher of hashers) rules.push({ key: "pairs", hasher, item, strictness: 0 });
  for (const [hasher, base] of Object.entries(regression.against ?? {})) {
    rules.push({ key: "against", hasher, item: base, value: quote(base), strictness: 0, line: regression.line });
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
  const thresholds = new Map(spec.hashers.map(({ name, threshold }) => [name, threshold]));
  const differing = new Set<string>();
  for (const { id, hashers, limits } of spec.cases) {
    for (const hasher of hashers) {
      rules.push({ key: "case", hasher, case: id, strictness: 0 });
      const matching = { key: "matching", hasher, case: id, strictness: 0 };
      if (mustDiffer(limits, thresholds.get(hasher)!)) differing.add(identity(matching));
      rules.push(matching);
      if (filesOf.has(id)) rules.push({ key: "files", hasher, case: id, item: filesOf.get(id), strictness: 0 });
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
  return [...strictest(rules).values()].filter((rule) => !differing.has(identity(rule)));
}

export const identity = (rule: Omit<Rule, "strictness">) =>
  JSON.stringify([rule.key, rule.hasher, rule.case, rule.item]);

export function strictest(rules: Rule[]): Map<string, Rule> {
  const byIdentity = new Map<string, Rule>();
  for (const rule of rules) {
    if (rule.strictness > (byIdentity.get(identity(rule))?.strictness ?? Number.NEGATIVE_INFINITY))
      byIdentity.set(identity(rule), rule);
  }
  return byIdentity;
}

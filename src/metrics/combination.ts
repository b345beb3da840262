// The hash of an `any` or `all` hasher: the hashes of its members, each with that member's threshold.

import { attempt } from "es-toolkit";
import { type Metric, scorerOf } from "./define.ts";

export interface CombinationRule {
  mode: "any" | "all";
  /** For each member. */
  thresholds: number[];
  /** The index of the member that the spec lists first, whose threshold is also that of the combination. By default 0. */
  lead?: number;
}

export interface Combination {
  rule: CombinationRule;
  parts: object[];
}

const STEPS = 100_000;

export const isCombination = (hash: object): hash is Combination => Array.isArray((hash as Combination).parts);

/**
 * Each member has a scale of its own. This stretches its similarity so that its threshold falls on the first member's,
 * while 0 and 1 stay. Rounding goes away from the threshold, so the result matches exactly if the member does.
 */
function onFirstScale({ thresholds, lead = 0 }: CombinationRule, member: number, similarity: number): number {
  const [own, first] = [thresholds[member]!, thresholds[lead]!];
  const lowestMatch = Math.ceil(first * STEPS - 1e-6);
  if (similarity < own)
    return Math.min(lowestMatch - 1, Math.round((Math.max(0, similarity) / own) * first * STEPS) || 0) / STEPS;
  const above = own < 1 ? (similarity - own) / (1 - own) : 1;
  return Math.max(lowestMatch, Math.round((first + above * (1 - first)) * STEPS)) / STEPS;
}

/** The combination's similarity, from those of its members. */
export function combineScores(rule: CombinationRule, similarities: number[]): number {
  return Math[rule.mode === "any" ? "max" : "min"](
    ...similarities.map((each, member) => onFirstScale(rule, member, each)),
  );
}

/** `metrics` gives all metrics, this one included, since a member may be a combination too. */
export function combinationOver(metrics: () => Metric<object>[]): Metric<Combination> {
  const metricOf = (part: object) => metrics().find((metric) => metric.accepts(part))!;
  const scoreParts = (a: object, b: object) => {
    const metric = metricOf(a);
    return metric.accepts(b) && metric.lengthOf(a) === metric.lengthOf(b) ? metric.similarity(a, b) : 0;
  };
  return {
    name: "combination",
    accepts: isCombination,
    lengthOf: ({ parts }) => parts.length,
    // A comparison puts the old hash first, and today's rule decides.
    similarity: (a, b) =>
      combineScores(
        b.rule,
        a.parts.map((part, member) => scoreParts(part, b.parts[member]!)),
      ),
    steps: () => STEPS,
    exact: false,
    commonScale: false,
    machineRounding: 0.025,
    isWhole: true,
    isScoredBySpec: true,
    // The rule is kept out of the hash's own text, so that a new threshold does not read as a new hash.
    encode({ rule, parts }) {
      const texts = parts.map((part) => metricOf(part).encode(part));
      const kinds = parts.map((part, member) => [
        metricOf(part).name,
        metricOf(part).lengthOf(part),
        ...texts[member]!.slice(1),
      ]);
      return [JSON.stringify(texts.map(([own]) => own)), JSON.stringify({ rule, kinds })];
    },
    decode([own, rest], length) {
      const [, hash] = attempt((): Combination => {
        const { rule, kinds } = JSON.parse(rest!) as { rule: CombinationRule; kinds: [string, number, ...string[]][] };
        const parts = kinds.map(
          ([name, size, ...others], member) =>
            metrics()
              .find((metric) => metric.name === name)!
              .decode([JSON.parse(own!)[member], ...others], size)!,
        );
        return { rule: { ...rule, thresholds: rule.thresholds.map(Number) }, parts };
      });
      if (hash?.parts.length !== length || !hash.parts.every(Boolean)) return undefined;
      const { thresholds, lead = 0 } = hash.rule;
      return thresholds.length === length && Number.isFinite(thresholds[lead]) ? hash : undefined;
    },
    words: { unit: "hasher", hash: "a combination", prefix: "combination of " },
    scorer(references) {
      const { rule, parts } = references[0]!;
      const scorers = parts.map((part, member) =>
        scorerOf(
          metricOf(part),
          references.map((each) => each.parts[member]!),
        ),
      );
      const [combined, pick] = [new Float64Array(references.length), rule.mode === "any" ? Math.max : Math.min];
      // A combination is never one of several hashes of an image, so there is one query.
      return ([query], from) => {
        combined.fill(rule.mode === "any" ? -1 : 1, from);
        for (const [member, score] of scorers.entries()) {
          const scores = score([query!.parts[member]!], from);
          for (let at = from; at < combined.length; at++)
            combined[at] = pick(combined[at]!, onFirstScale(rule, member, scores[at]!));
        }
        return combined;
      };
    },
  };
}

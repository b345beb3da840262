import type { PairCounts } from "../measure/pairs.ts";
import type { DistinctResult, Failure, FixtureResult } from "../results/results.ts";
import type { PlannedHasher } from "../spec/hasher.ts";
import type { Spec } from "../spec/spec.ts";
import { count, percent, percentsApart, quote } from "../text.ts";
import { areaUnderCurve, falseMatchBound, sum } from "./statistics.ts";

/** `copies` are the similarities of all edited copies that are meant to match. */
export function judgeDistinct(
  gate: Spec["distinct"],
  hasher: PlannedHasher,
  { histogram, matchesByImage, closest }: PairCounts,
  copies: number[],
  fixtures: FixtureResult[],
): { result: DistinctResult; failures: Failure[] } {
  const pairs = sum(histogram.map(([, amount]) => amount));
  const falseMatches = sum(matchesByImage) / 2;
  const failed = gate !== undefined && falseMatches / pairs > gate.limit;
  const result: DistinctResult = {
    ...(gate ? { outcome: failed ? "fail" : "pass", limit: gate.limit } : { outcome: "ungated" }),
    pairs,
    falseMatches,
    mean: sum(histogram.map(([similarity, amount]) => similarity * amount)) / pairs,
    max: histogram.at(-1)![0],
    rateUpperBound: falseMatchBound(matchesByImage),
    ...(copies.length > 0 ? { auc: areaUnderCurve(copies, histogram) } : {}),
    closest,
  };
  if (!failed) return { result, failures: [] };

  const [rate, limit] = percentsApart(falseMatches / pairs, gate.limit);
  const { a, b, similarity } = closest[0]!;
  const message =
    `${quote(hasher.name)} matches ${falseMatches.toLocaleString("en-US")} of ${count(pairs, "pair")} of different images ` +
    `(${rate}), expected at most ${limit}. Closest: ${quote(fixtures[a]!.path)} and ${quote(fixtures[b]!.path)} ` +
    `at ${percent(similarity, 1)}, against a threshold of ${percent(hasher.threshold, 1)}.`;
  return { result, failures: [{ kind: "distinct", hasher: hasher.name, line: gate.line, message }] };
}

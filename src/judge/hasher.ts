import type { HasherMeasurement } from "../measure/assemble.ts";
import { formatHash, isEmbedding, lengthOf } from "../results/hash.ts";
import type { Failure, FixtureResult, HasherResult } from "../results/results.ts";
import type { PlannedHasher } from "../spec/hasher.ts";
import { judgeCase, meantToMatch } from "./cases.ts";
import { judgeCurves } from "./curves.ts";
import { judgeDistinct } from "./distinct.ts";
import type { Rulebook } from "./judge.ts";

/** One hasher against the spec's own limits. */
export function judgeHasher(
  spec: Rulebook,
  hasher: PlannedHasher,
  { fingerprint, originals, cases: measured, pairs }: HasherMeasurement,
  fixtures: FixtureResult[],
): { result: HasherResult; failures: Failure[] } {
  const own = spec.cases.filter(({ hashers }) => hashers.includes(hasher.name));
  const judged = own.map((each) => judgeCase(each, hasher, measured.get(each.id)!, fixtures));
  const cases = judged.map(({ result }) => result);
  const { curves, failures: broken } = judgeCurves(hasher.name, own, cases);
  const copies = meantToMatch(cases).flatMap((each) => each.similarities);
  const distinct = pairs && judgeDistinct(spec.distinct, hasher, pairs, copies, fixtures);
  const result: HasherResult = {
    type: hasher.type,
    ...(hasher.version === undefined ? {} : { version: hasher.version }),
    fingerprint,
    metric: isEmbedding(originals[0]!) ? "cosine" : "hamming",
    length: lengthOf(originals[0]!),
    threshold: hasher.threshold,
    originals: originals.map(formatHash),
    cases,
    curves,
    ...(distinct ? { distinct: distinct.result } : {}),
  };
  return {
    result,
    failures: [...judged.flatMap(({ failures }) => failures), ...broken, ...(distinct?.failures ?? [])],
  };
}

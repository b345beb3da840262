import { HashproofError } from "../errors.ts";
import type { HasherMeasurement, Measurement } from "../measure/measure.ts";
import { formatHash, isEmbedding, lengthOf } from "../results/hash.ts";
import {
  type CaseResult,
  type Failure,
  type FixtureResult,
  FORMAT,
  type HasherResult,
  type Results,
} from "../results/results.ts";
import type { PlannedHasher } from "../spec/hasher.ts";
import type { Spec } from "../spec/spec.ts";
import { count, someNames } from "../text.ts";
import { judgeCase } from "./cases.ts";
import { judgeDistinct } from "./distinct.ts";

/** `passedOver` are the files among the fixtures that were not taken for images. */
export function judge(spec: Spec, { fixtures, hashers }: Measurement, passedOver: string[]): Results {
  const onePicture = hashers.every(({ pairs }) => !pairs);
  if (onePicture && spec.cases.length === 0) {
    throw new HashproofError(
      "Nothing was measured: the spec has no tests, and its fixtures are a single picture. Add a test or another image.",
    );
  }
  const judged = spec.hashers.map((hasher, index) => judgeHasher(spec, hasher, hashers[index]!, fixtures));
  const failures = judged.flatMap((each) => each.failures);
  const notices = identicalFixtures(fixtures);
  if (onePicture) notices.push("False matches were not measured: that takes at least two different images.");
  if (passedOver.length > 0)
    notices.push(
      `Passed over ${count(passedOver.length, "file")} not named like an image: ${someNames(passedOver, 10)}.`,
    );
  return {
    format: FORMAT,
    status: failures.length > 0 ? "fail" : "pass",
    fixtures,
    hashers: Object.fromEntries(judged.map(({ result }, index) => [spec.hashers[index]!.name, result])),
    failures,
    notices,
  };
}

function judgeHasher(
  spec: Spec,
  hasher: PlannedHasher,
  { fingerprint, originals, similarities, pairs }: HasherMeasurement,
  fixtures: FixtureResult[],
): { result: HasherResult; failures: Failure[] } {
  const judged = spec.cases
    .filter(({ hashers }) => hashers.includes(hasher.name))
    .map((each) => judgeCase(each, hasher, similarities.get(each.id)!, fixtures));
  const cases = judged.map(({ result }) => result);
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
    ...(distinct ? { distinct: distinct.result } : {}),
  };
  return { result, failures: [...judged.flatMap(({ failures }) => failures), ...(distinct?.failures ?? [])] };
}

/** Each case once, less the edits that the spec wants to change the hash. */
export function meantToMatch(cases: CaseResult[]): CaseResult[] {
  const unique = new Map(cases.map((each) => [each.id, each]));
  for (const { id, checks } of cases) if (checks.some(({ expect }) => expect === "max-similarity")) unique.delete(id);
  return [...unique.values()];
}

function identicalFixtures(fixtures: FixtureResult[]): string[] {
  const groups = new Map<number, string[]>();
  for (const { path, identicalTo } of fixtures) {
    if (identicalTo === undefined) continue;
    if (!groups.has(identicalTo)) groups.set(identicalTo, [fixtures[identicalTo]!.path]);
    groups.get(identicalTo)!.push(path);
  }
  return [...groups.values()].map(
    (paths) => `Identical fixtures, counted once among the pairs of different images: ${someNames(paths, 10)}.`,
  );
}

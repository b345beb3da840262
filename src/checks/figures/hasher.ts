import { gridFixturesAmong } from "../../dataset/sample.ts";
import type { HasherMeasurement, Measurement } from "../../measure/pair-counts.ts";
import { formatHash, isEmbedding, lengthOf } from "../../metrics/hash.ts";
import type { CaseResult, Failure, HasherResult } from "../../results/results.ts";
import type { PlannedHasher } from "../../spec/hasher.ts";
import type { Trial } from "../evaluate.ts";
import { controlFailure } from "../kinds/control.ts";
import { judgeCase, meantToMatch } from "./cases.ts";
import { judgeCurves } from "./curves.ts";
import { distinctFigures } from "./distinct.ts";
import { checkDistinct, checkPairs } from "./distinct-limits.ts";

/** One hasher against the spec's own limits. `index` is its place in the measurement. */
export function judgeHasher(
  { spec, relations }: Trial,
  hasher: PlannedHasher,
  measurement: Measurement,
  index: number,
): { result: HasherResult; failures: Failure[] } {
  const { fixtures, images } = measurement;
  const measured = measurement.hashers[index]!;
  const { fingerprint, originals, different, controls } = measured;
  const own = spec.cases.filter(({ hashers }) => hashers.includes(hasher.name));
  const judged = own.map((each) => judgeCase(each, hasher, measured.cases.get(each.id)!, fixtures));
  const cases = judged.map(({ result }) => result);
  const curves = judgeCurves(hasher.name, own, cases);
  const distinct =
    different &&
    distinctFigures(spec.distinct, hasher.threshold, meantToMatch(cases), { ...measured, different }, measurement);
  const checks = checkDistinct(spec.distinct, hasher, distinct, measurement.members.length);
  const pairs = checkPairs(relations?.pairs ?? [], hasher, originals, images);
  const turns = originals.slice(0, fixtures.length).map((hash) => (isEmbedding(hash) ? [] : (hash.orientations ?? [])));
  const turned = turns.some(({ length }) => length > 0) && turns;
  const result: HasherResult = {
    type: hasher.type,
    ...(hasher.version === undefined ? {} : { version: hasher.version }),
    fingerprint,
    metric: isEmbedding(originals[0]!) ? "cosine" : "hamming",
    length: lengthOf(originals[0]!),
    threshold: hasher.threshold,
    originals: originals.slice(0, fixtures.length).map(formatHash),
    ...(turned && { orientations: turned }),
    cases,
    curves: curves.curves,
    ...(distinct ? { distinct } : {}),
    checks: checks.checks,
    pairs: pairs.pairs,
    samples: samplesOf(measured, cases),
    ...(controls && { controls: controls.fault ? "fail" : "pass" }),
  };
  const failures = [...judged, curves, checks, pairs].flatMap((each) => each.failures);
  return { result, failures: controls?.fault ? [controlFailure(hasher.name, controls.fault), ...failures] : failures };
}

/** The edited copies' hashes of a few fixtures, from which a report can show the bits that flipped. */
function samplesOf({ originals, cases: measured }: HasherMeasurement, cases: CaseResult[]): HasherResult["samples"] {
  if (isEmbedding(originals[0]!)) return [];
  const columns = cases.map(({ id }) => measured.get(id)!.copies);
  const sampled = columns[0]?.flatMap((hash, fixture) => (hash ? [fixture] : [])) ?? [];
  return gridFixturesAmong(sampled).map((fixture) => ({
    fixture,
    hashes: columns.map((copies) => formatHash(copies[fixture]!)),
  }));
}

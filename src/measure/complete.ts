// What can be settled only once all of a run's images have been measured, in whichever shards.

import { hasherLabel } from "../hashers/errors.ts";
import { hashers as hasherTypes } from "../hashers/index.ts";
import { type Notation, otherNotationOf } from "../hashers/own/notation.ts";
import { withComparers } from "../metrics/comparers.ts";
import { hamming } from "../metrics/hamming.ts";
import { type Hash, metricOf } from "../metrics/index.ts";
import { DECLINED, isDeclined, membersOf } from "../metrics/sets.ts";
import type { PlannedHasher } from "../spec/hasher.ts";
import { HashproofError } from "../support/errors.ts";
import { asCode, message } from "../support/message.ts";
import { withCombinations } from "./combinations.ts";
import type { MeasuredHasher, Measurement } from "./measurement.ts";

/** `planned` are today's hashers and those of a live base. */
export function completeMeasurement(measurement: Measurement, planned: PlannedHasher[]): Measurement {
  const measured = measurement.hashers.map((hasher) => {
    assertNotation(hasher, planned.find(({ name, side }) => name === hasher.name && side === hasher.side)!);
    assertHashesFixtures(hasher, measurement);
    return readyToCompare(hasher);
  });
  return { ...measurement, hashers: withCombinations(measured, planned) };
}

function assertNotation(hasher: MeasuredHasher, { type, options }: PlannedHasher): void {
  // The pull request that names the right notation must be able to pass, so the base is not held to this.
  if (hasher.side || !hasherTypes.get(type)!.ownCode) return;
  const hashes = [...hasher.hashes.values()].flatMap(({ original }) => membersOf(original)).filter(hamming.accepts);
  const other = otherNotationOf(
    hashes.map(({ hex }) => hex),
    (options as Notation).encoding,
  );
  if (!other) return;
  const bits = other === "decimal" ? message`, and ${asCode("bits")} to the length of the hash` : "";
  throw new HashproofError(
    message`${hasherLabel(hasher)} answers with ${other} digits only, which were read as hex. Set ${asCode(`encoding: ${other}`)}${bits}.`,
  );
}

/** Hashes of other images alone would leave the tests with nothing to measure, and a list with nothing to look up. */
function assertHashesFixtures(hasher: MeasuredHasher, { items }: Measurement): void {
  const fixtures = hasher.side ? [] : items.filter(({ role }) => role === "fixture");
  if (fixtures.length > 0 && fixtures.every(({ id }) => isDeclined(hasher.hashes.get(id)!.original)))
    throw new HashproofError(
      message`${hasherLabel(hasher)} declined every image among the fixtures, so nothing can be tested.`,
    );
}

/** Gives declined images the metric of the others, and a user's answers the function that compares them. */
function readyToCompare(hasher: MeasuredHasher): MeasuredHasher {
  const all = [...hasher.hashes.values()];
  const sample = all.find(({ original }) => !isDeclined(original))?.original;
  if (!sample)
    throw new HashproofError(message`${hasherLabel(hasher)} declined every image, so nothing can be measured.`);
  if (!hasher.comparers && !all.some(({ original, declinedCopies }) => declinedCopies || isDeclined(original)))
    return hasher;
  const metric = metricOf(sample);
  const declined = { ...DECLINED, metric: metric.name, length: metric.lengthOf(sample) };
  const ready = (hash: Hash) => (isDeclined(hash) ? declined : withComparers(hash, hasher.comparers));
  const hashes = [...hasher.hashes].map(([id, { original, copies, ...rest }]) => {
    return [id, { ...rest, original: ready(original), copies: copies?.map((copy) => copy && ready(copy)) }] as const;
  });
  return { ...hasher, hashes: new Map(hashes) };
}

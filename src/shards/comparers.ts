// A merge scores all pairs of images, so it needs each hasher's `compare` function, which no shard file holds.

import { comparerOf } from "../hashers/comparer.ts";
import { hasherLabel } from "../hashers/errors.ts";
import type { Measurement } from "../measure/measurement.ts";
import type { Comparer } from "../modules/comparer.ts";
import { readSpec } from "../spec/spec.ts";
import { HashproofError } from "../support/errors.ts";
import { asName, message } from "../support/message.ts";

/** Takes the functions from the merge's own spec. A path in a shard file is never run. */
export async function withOwnComparers(measurement: Measurement, specFile: string): Promise<Measurement> {
  if (!measurement.hashers.some(({ comparers }) => comparers)) return measurement;
  const spec = await readSpec(specFile, { checkFiles: false });
  const own = await Promise.all(spec.hashers.map(comparerOf));
  const hashers = measurement.hashers.map((hasher) => {
    const used = hasher.comparers as Comparer | undefined;
    const comparers = own.find((each) => each && each.digest === used?.digest);
    if (comparers || !used) return { ...hasher, comparers };
    const advice = hasher.side
      ? "Run this change without shards, or compare it with a snapshot."
      : "Merge in a checkout of the shards' commit.";
    throw new HashproofError(
      message`${hasherLabel(hasher)} was measured with a ${asName(used.name)} that differs from the one here. ${advice}`,
    );
  });
  return { ...measurement, hashers };
}

// Facts about the other side of a comparison that no check uses. Reports show them beside today's.

import { flattenObject, mapValues, union } from "es-toolkit";
import { describeViews } from "../../hashers/views.ts";
import { histogramOfPairs } from "../../metrics/pairs.ts";
import { metricFor } from "../../metrics/stored.ts";
import type { Comparison } from "../../results/comparison.ts";
import type { PlannedHasher } from "../../spec/hasher.ts";
import { differentOnly, mapBoth, type Paired } from "./pairing.ts";

export const settingsOf = ({ type, options }: PlannedHasher): Record<string, unknown> => ({
  type,
  ...options,
  ...describeViews(options),
  ...(Array.isArray(options.of) && { of: options.of.join(", ") }),
});

/** `today` is the hasher as the spec gives it. Without it, no option is named. */
export function otherSettingsOf({ before, after }: Paired["hashers"], today: PlannedHasher | undefined) {
  const changedOptions = before.settings && today ? differingSettings(before.settings, settingsOf(today)) : [];
  return {
    ...(before.version !== undefined && { baseVersion: before.version }),
    baseThreshold: before.threshold,
    ...(before.fingerprint && { sameFingerprint: before.fingerprint === after.fingerprint }),
    ...(changedOptions.length > 0 && { changedOptions }),
  };
}

export function otherSideOf(paired: Paired, today: PlannedHasher | undefined): Partial<Comparison> {
  const matching = paired.cases.filter(({ mustDiffer }) => !mustDiffer);
  const closest = closestPairBefore(paired);
  return {
    ...otherSettingsOf(paired.hashers, today),
    ...(isRescored(paired) && { rescored: true as const }),
    ...(closest !== undefined && { baseClosestPair: closest }),
    ...(matching.length > 0 && {
      weakestCopy: mapBoth(paired.hashers, (_, side) =>
        matching.flatMap((each) => each[side]).reduce((a, b) => Math.min(a, b)),
      ),
    }),
  };
}

/** Such a change may leave every hash as it was, and a report must then not say that it found none. */
function isRescored({ hashers, cases }: Paired): boolean {
  const { isScoredBySpec = false, machineRounding } = metricFor(hashers.after);
  return (
    isScoredBySpec &&
    cases.some(({ before, after }) => before.some((score, at) => Math.abs(score - after[at]!) > machineRounding))
  );
}

/** A snapshot does not store this figure. Its hashes give it, if they are of all the images whose pairs were counted. */
function closestPairBefore(paired: Paired): number | undefined {
  const { distinct } = paired.hashers.before;
  if (!distinct || distinct.max !== undefined) return distinct?.max;
  const { before } = differentOnly(paired).originals;
  return (before.length * (before.length - 1)) / 2 === distinct.pairs ? histogramOfPairs(before).at(-1)![0] : undefined;
}

function differingSettings(...sides: Record<string, unknown>[]): NonNullable<Comparison["changedOptions"]> {
  const [before, after] = sides.map((settings) => mapValues(flattenObject(settings), (value) => value?.toString()));
  const keys = union(Object.keys(after!), Object.keys(before!)).filter((key) => before![key] !== after![key]);
  // Another type has other options, which are no news.
  return (keys.includes("type") ? ["type"] : keys).map((key) => ({ key, before: before![key], after: after![key] }));
}

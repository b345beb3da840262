// Tells how much of a list was replaced, without keeping any entry. A sketch counts the different entries in each of a
// few buckets, which their digests choose. An entry that two lists share adds nothing to the difference of their sketches.

import { mean, sum, sumBy } from "es-toolkit";

export const BUCKET_BITS = 6;

/** A chi-squared value with 63 degrees of freedom exceeds its mean this many times with a chance below 1 in 1,000,000. */
const MAX_EXCESS = 2.1;

/** At least this many entries of the list `before` are not in the list `after`. */
export function entriesGone(before: number[], after: number[]): number {
  const changes = after.map((entries, bucket) => entries - before[bucket]!);
  const shortfall = sumBy(changes, (change) => Math.max(0, -change));
  // Added entries can fill every shortfall. But the changes' spread estimates added + gone, and their sum is added - gone.
  const average = mean(changes);
  const spread = sumBy(changes, (change) => (change - average) ** 2) / (1 - 1 / changes.length);
  return Math.max(shortfall, Math.floor((spread / MAX_EXCESS - sum(changes)) / 2));
}

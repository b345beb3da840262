// Compares the hits in each list with the baseline's, on the images that both looked up.

import { sum } from "es-toolkit";
import type { Comparison } from "../../results/comparison.ts";
import type { DatabaseResult } from "../../results/databases.ts";
import { entriesGone } from "../../results/list-sketch.ts";
import { EXAMPLES, type HasherResult, type Results } from "../../results/results.ts";
import { mapValues } from "../../support/collections.ts";
import type { EarlierDatabase, EarlierRun } from "./earlier-run.ts";

/** A list that is kept up to date loses a few entries while it gains others. Past this share it is another list. */
const MAX_REPLACED = 0.1;

/** A list that has shrunk is left to the gate, which knows its exact size. */
function replacedField({ sketch: before }: EarlierDatabase, { sketch: after }: DatabaseResult) {
  const replaced = before && after && sum(after) >= sum(before) ? entriesGone(before, after) : 0;
  return replaced > MAX_REPLACED * sum(before ?? []) && { replaced };
}

/** Today's hashers, with a comparison added to each list that the earlier run searched too. */
export function withDatabaseComparisons(
  { hashers, fixtures, comparisons }: Pick<Results, "hashers" | "fixtures" | "comparisons">,
  earlier: EarlierRun,
): Results["hashers"] {
  const earlierIndex = new Map(earlier.fixtures.map(({ sha256 }, index) => [sha256, index]));
  const shared = [...fixtures.entries()].filter(([, { sha256 }]) => earlierIndex.has(sha256));

  const compare = (after: DatabaseResult, before: EarlierDatabase, hasher: HasherResult, changes: Comparison) => {
    const [old, now] = [new Set(before.hitFixtures), new Set(after.hitFixtures)];
    const hitBefore = shared.filter(([, { sha256 }]) => old.has(earlierIndex.get(sha256)!));
    const hitNow = shared.filter(([index]) => now.has(index));
    // No hash of an extra image is stored, so they can be compared only as a whole.
    const extras = Number(before.extraDigest === after.extraDigest);
    const { changed, drifted } = changes.compatibility;
    const { threshold, fingerprint } = earlier.hashers[changes.hasher]!;
    const listChanged = before.digest !== after.digest;
    const madeBy = listChanged ? undefined : (before.madeBy ?? (drifted > 0 ? fingerprint : undefined));
    // A declined image has no hash, and is not looked up.
    const lookedUp = (indexes: number[]) => indexes.filter((index) => hasher.originals[index] !== "").length;
    const comparison = {
      images: lookedUp(shared.map(([index]) => index)) + extras * (after.queries - lookedUp([...fixtures.keys()])),
      before: hitBefore.length + extras * before.extraHits,
      after: hitNow.length + extras * after.extraHits,
      newHits: hitNow
        .filter(([, { sha256 }]) => !old.has(earlierIndex.get(sha256)!))
        .slice(0, EXAMPLES)
        .map(([, { path }]) => path),
      baseSize: before.size,
      listChanged,
      // Hashing a list again for a changed hasher replaces all of its entries.
      ...(changed === 0 && before.madeBy === undefined && replacedField(before, after)),
      hasherChanged: changed > 0 || threshold !== hasher.threshold,
      drifted,
    };
    // A change that is reverted moves the hashes again, and restores the fingerprint.
    const isBack = drifted > 0 && before.madeBy === hasher.fingerprint;
    return { ...after, comparison, ...(madeBy !== undefined && !isBack && { madeBy }) };
  };

  return mapValues(hashers, (hasher, name) => {
    const changes = comparisons.find((each) => each.hasher === name && each.against === undefined);
    if (!hasher.databases || !changes) return hasher;
    const before = new Map(Object.entries(earlier.hashers[name]!.databases ?? {}));
    const databases = mapValues(hasher.databases, (after, list) =>
      before.has(list) ? compare(after, before.get(list)!, hasher, changes) : after,
    );
    return { ...hasher, databases };
  });
}

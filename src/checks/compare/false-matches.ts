import type { Comparison } from "../../results/comparison.ts";
import type { EarlierHasher } from "./earlier-run.ts";
import { type Both, mapBoth, type Paired } from "./pairing.ts";

/** The spec's `tolerance` is absolute, and so useless for a rate such as 1 in 100,000. A rate may double instead. */
const TOLERATED_FACTOR = 2;

/**
 * The false-match rate of each side at its own threshold. It is the one figure that the extra images count for, so it
 * shows a rare confusion that a few fixtures cannot. `changed` is the number of fixtures whose hash did.
 * `wanted` is false under `distinct: false`.
 */
export function compareFalseMatches({ hashers }: Paired, changed: number, wanted: boolean): Comparison["falseMatches"] {
  const { before, after } = mapBoth(hashers, ({ distinct }) => distinct);
  if (!before || !after) return undefined;
  // Changing the images moves the rate without a fault in the hasher, but added images can explain at most one new
  // match for each pair that they add.
  const added = after.pairs - before.pairs;
  const exceedsAdded = added > 0 && after.falseMatches - added > TOLERATED_FACTOR * before.falseMatches;
  const gated = wanted && (added === 0 || exceedsAdded);
  // A new threshold moves the rate too. If neither it nor a fixture's hash changed, the extra images' hashes may have.
  // A hasher with controls is the user's own code, which can change while its fingerprint stays the same.
  const mayDiffer = hashers.before.fingerprint !== hashers.after.fingerprint || hashers.after.controls !== undefined;
  const causedByHasher = changed > 0 || (mayDiffer && hashers.before.threshold === hashers.after.threshold);
  return judgeFalseMatches({ before, after }, gated, causedByHasher);
}

/** A change is real if the rates are more than the tolerated factor apart, and their intervals do not overlap. */
export function judgeFalseMatches(
  sides: Both<NonNullable<EarlierHasher["distinct"]>>,
  gated: boolean,
  causedByHasher: boolean,
): Comparison["falseMatches"] {
  const rates = mapBoth(sides, ({ falseMatches, pairs }) => falseMatches / pairs);
  const facts = { ...rates, basePairs: sides.before.pairs, gated };
  const rose = rates.after > rates.before;
  const [lower, higher] = rose ? [sides.before, sides.after] : [sides.after, sides.before];
  if (Math.max(rates.before, rates.after) <= TOLERATED_FACTOR * Math.min(rates.before, rates.after))
    return { ...facts, verdict: "same" };
  const real = gated && causedByHasher && higher.rateLowerBound > lower.rateUpperBound;
  return { ...facts, verdict: !real ? "unclear" : rose ? "worse" : "better" };
}

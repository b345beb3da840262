// A declined image matches nothing, so each one more is an image that the system can no longer find.

import { sumBy } from "es-toolkit";
import { isDeclined } from "../../metrics/sets.ts";
import type { DeclinedChange } from "../../results/comparison.ts";
import { EXAMPLES } from "../../results/results.ts";
import { mapBoth, type Paired } from "./pairing.ts";

/**
 * Counts only what both sides were given, so that a plain image that is new to the spec is no regression. Results hold
 * only the totals of declined copies and extra images. The earlier total may thus be too high, but never too low.
 */
export function compareDeclined(
  { originals, hashers, cases, paths }: Paired,
  withExtra: boolean,
): { declined?: DeclinedChange } {
  const flags = mapBoth(originals, (hashes) => hashes.map(isDeclined));
  const hasSameExtra = withExtra && hashers.before.distinct?.pairs === hashers.after.distinct?.pairs;
  const images = mapBoth(
    hashers,
    ({ declined }, side) => sumBy(flags[side], Number) + (hasSameExtra ? (declined?.extra ?? 0) : 0),
  );
  const copies = {
    before: cases.length > 0 ? (hashers.before.declined?.copies ?? 0) : 0,
    after: sumBy(cases, ({ declined }) => sumBy(declined, Number)),
  };
  if (images.before + images.after + copies.before + copies.after === 0) return {};
  const examples = [
    ...paths.flatMap((path, at) => (flags.after[at] && !flags.before[at] ? { path } : [])),
    // A declined copy scores 0, so one that scored more had a hash.
    ...cases.flatMap(({ id, declined, before }) =>
      paths.flatMap((path, at) => (declined[at] && before[at] !== 0 ? { path, case: id } : [])),
    ),
  ];
  return { declined: { images, copies, examples: examples.slice(0, EXAMPLES) } };
}

export const declinesMore = ({ images, copies }: DeclinedChange) =>
  images.after > images.before || copies.after > copies.before;

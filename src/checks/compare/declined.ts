// A declined image matches nothing, so each one more is an image that the system can no longer find.

import { sumBy } from "es-toolkit";
import { isDeclined } from "../../metrics/sets.ts";
import type { DeclinedChange } from "../../results/comparison.ts";
import { EXAMPLES } from "../../results/results.ts";
import { type Both, mapBoth, type Paired } from "./pairing.ts";

/**
 * Counts only what both sides were given, so that a plain image that is new to the spec is no regression. Results hold
 * only the totals of declined copies and extra images. The earlier total may thus be too high, but never too low.
 */
export function compareDeclined(
  { originals, hashers, cases, paths }: Paired,
  withExtra: boolean,
): { declined?: DeclinedChange } {
  const flags = mapBoth(originals, (hashes) => hashes.map(isDeclined));
  const extra = withExtra ? declinedExtra(hashers) : { before: 0, after: 0 };
  const images = mapBoth(flags, (each, side) => sumBy(each, Number) + extra[side]);
  // The total includes fixtures and cases that today's side lacks. Of the shared copies, only those that scored 0 can count.
  const zeros = sumBy(cases, ({ before }) => sumBy(before, (score) => Number(score === 0)));
  const copies = {
    before: Math.min(zeros, hashers.before.declined?.copies ?? 0),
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

/** Today's total leaves out one image for each that may be new to the spec. */
function declinedExtra(hashers: Paired["hashers"]): Both<number> {
  const { before, after } = hashers;
  // The same built-in hasher declines the same images, so another total can come only from other images.
  const isUnchanged = before.fingerprint === after.fingerprint && after.controls === undefined;
  if (isUnchanged || !before.distinct || !after.distinct) return { before: 0, after: 0 };
  const { pairs } = before.distinct;
  const fewestBefore = Math.ceil((1 + Math.sqrt(1 + 8 * pairs)) / 2);
  const added = pairs === after.distinct.pairs ? 0 : Math.max(0, after.distinct.images - fewestBefore);
  const totals = mapBoth(hashers, ({ declined }) => declined?.extra ?? 0);
  return { ...totals, after: Math.max(Math.min(totals.before, totals.after), totals.after - added) };
}

export const declinesMore = ({ images, copies }: DeclinedChange) =>
  images.after > images.before || copies.after > copies.before;

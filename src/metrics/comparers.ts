// Hashes are cached and stored without the user's `compare` function. These give it back to them.

import type { Comparer } from "../modules/comparer.ts";
import { isCombination } from "./combination.ts";
import { custom } from "./custom.ts";
import type { Hash } from "./index.ts";

/** A hasher's function; or for a combination, those of its members. */
export type Comparers = Comparer | Comparers[] | undefined;

export function withComparers(hash: Hash, comparers: Comparers): Hash {
  if (!comparers) return hash;
  if (!Array.isArray(comparers)) return custom.accepts(hash) ? { ...hash, comparer: comparers } : hash;
  if (!isCombination(hash)) return hash;
  return { ...hash, parts: hash.parts.map((part, member) => withComparers(part as Hash, comparers[member])) };
}

type Side = { name: string; side?: "base"; comparers?: Comparers };

/** The functions for a baseline's hashes: the base's own if it was run, and else today's. */
export function earlierComparers(hashers: Side[], today: Side): Comparers {
  const base = hashers.find(({ name, side }) => side && name === today.name);
  return base ? base.comparers : borrowed(today.comparers);
}

function borrowed(comparers: Comparers): Comparers {
  return Array.isArray(comparers) ? comparers.map(borrowed) : comparers && { ...comparers, isBorrowed: true };
}

// Reads the `expect` of `distinct`, of a dataset and of a list of hashes.

import { readHasherNames } from "./hasher-names.ts";
import type { Path, Source } from "./source.ts";

type Expect<Key extends string> = Partial<Record<Key, number>> & { hashers?: string | string[] };

/** The limits that the mapping at `at` sets, in the order of `keys`. */
export function limitsIn<Key extends string>(
  source: Source,
  at: Path,
  given: Expect<NoInfer<Key>>,
  keys: readonly Key[],
) {
  return keys.flatMap((expect) => {
    const limit: number | undefined = given[expect];
    return limit === undefined ? [] : [{ expect, limit, line: source.lineOf([...at, expect]) }];
  });
}

/** For an `expect` that may be a list, whose entries may name some of the `known` hashers. `example` is one limit. */
export function readLimits<Key extends string>(
  source: Source,
  at: Path,
  given: Expect<NoInfer<Key>> | Expect<NoInfer<Key>>[] | undefined,
  { keys, known, example }: { keys: readonly Key[]; known: string[]; example: string },
) {
  const entries = Array.isArray(given) ? given : given ? [given] : [];
  return entries.flatMap((entry, index) => {
    const entryAt = Array.isArray(given) ? [...at, index] : at;
    const hashers = readHasherNames(source, [...entryAt, "hashers"], entry.hashers, known);
    const limits = limitsIn(source, entryAt, entry, keys);
    if (limits.length === 0) source.report(entryAt, `this expects nothing. For example, add ${example}`);
    return limits.map((limit) => ({ ...limit, hashers }));
  });
}

// Looks the measured images up in the spec's lists. Each shard does so for its own, so a merge needs no list.

import { mostImagesFirst, type Nearest } from "../databases/list.ts";
import { scanAllowance } from "../databases/search-bits.ts";
import { isDeclined } from "../metrics/sets.ts";
import { histogramOf } from "../results/histogram.ts";
import type { DatabasePlan } from "../spec/databases.ts";
import { groupBy } from "../support/collections.ts";
import type { Pool } from "../workers/pool.ts";
import type { MeasuredHasher, MeasuredLookup } from "./measurement.ts";
import { matchRuleOf } from "./rule.ts";

/** Far more than a report shows, so that the shards' counts can be added up. */
const ATTRACTORS = 10_000;

/** A database whose file has been found. */
export type LocatedDatabase = DatabasePlan & { file: string };

/** `all` are the ids of the images that the whole run looks up, unless declined. Gives nothing if this shard has none of them. */
export async function lookUpImages(
  { file, path: label, column, idColumn }: LocatedDatabase,
  hasher: MeasuredHasher,
  all: number[],
  { pool, withIds }: { pool: Pool; withIds: boolean },
): Promise<MeasuredLookup | undefined> {
  const images = all.filter((id) => hasher.hashes.has(id) && !isDeclined(hasher.hashes.get(id)!.original));
  const hashes = images.map((id) => hasher.hashes.get(id)!.original);
  if (hashes.length === 0) return undefined;
  const found = await pool.run("lookUp", {
    name: label,
    list: { file, label, column, idColumn },
    hasher: hasher.name,
    hashes,
    rule: matchRuleOf(hasher, hashes[0]!),
    allowance: scanAllowance(all, images),
    attractors: ATTRACTORS,
    ids: withIds,
    threads: pool.jobs,
  });
  return { ...found, nearest: new Map(images.map((id, at): [number, Nearest] => [id, found.nearest[at]!])) };
}

/** Joins the shards' lookups of one hasher. */
export function joinLookups(shards: MeasuredHasher[]): MeasuredHasher["lookups"] {
  const byName = groupBy(
    shards.flatMap(({ lookups = [] }) => [...lookups]),
    ([name]) => name,
  );
  return new Map([...byName].map(([name, parts]) => [name, joinParts(parts.map(([, part]) => part))]));
}

function joinParts(parts: MeasuredLookup[]): MeasuredLookup {
  return {
    ...parts[0]!,
    nearest: new Map(parts.flatMap(({ nearest }) => [...nearest])),
    attractors: histogramOf(parts.flatMap(({ attractors }) => attractors)).sort(mostImagesFirst),
    ids: new Map(parts.flatMap(({ ids }) => [...ids])),
  };
}

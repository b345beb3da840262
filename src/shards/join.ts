// Puts the shards of one run back together.

import { mapValues, range, sumBy } from "es-toolkit";
import type { Item } from "../dataset/dataset.ts";
import { joinLookups } from "../measure/databases.ts";
import type { MeasuredHasher, Measurement } from "../measure/measurement.ts";
import { groupBy } from "../support/collections.ts";
import { HashproofError } from "../support/errors.ts";
import { digestOfJson } from "../support/large-json.ts";
import { quote } from "../support/text.ts";
import type { FoundShard, ShardContent } from "./file.ts";

/** `shards` are complete and in order. */
export function joinMeasurements(shards: FoundShard[]): Measurement {
  const parts = shards.map(({ measurement }) => measurement);
  return {
    cases: parts[0]!.cases,
    timings: parts[0]!.timings,
    items: parts.flatMap(({ items }) => items).sort((a, b) => a.id - b.id),
    hashers: parts[0]!.hashers.map((_, index) => joinHasher(parts.map(({ hashers }) => hashers[index]!))),
  };
}

/** Each shard ran the controls and checked the cache on its own images. */
function joinHasher(parts: MeasuredHasher[]): MeasuredHasher {
  const controls = parts.flatMap((each) => each.controls ?? []);
  const uses = parts.flatMap((each) => each.cache ?? []);
  const stale = uses.find((use) => use.stale)?.stale;
  if (stale && uses.some(({ cached, rechecked }) => cached > rechecked))
    throw new HashproofError(
      "One shard found its cached hashes stale, and another used its own. Run the shards with --no-cache.",
    );
  return {
    ...parts[0]!,
    controls: controls.find(({ fault }) => fault) ?? controls[0],
    cache: { cached: sumBy(uses, (use) => use.cached), rechecked: sumBy(uses, (use) => use.rechecked), stale },
    hashes: new Map(parts.flatMap(({ hashes }) => [...hashes])),
    lookups: joinLookups(parts),
  };
}

/** `shards` are in the order of their indexes. They may differ in their baselines if the merge has its own. */
export function assertOneRun(shards: FoundShard[], ownBaseline: boolean): void {
  const first = shards[0]!;
  for (const [at, shard] of shards.entries()) {
    const differing = Object.keys(first.identity).filter(
      (part) => shard.identity[part] !== first.identity[part] && !(part === "baseline" && ownBaseline),
    );
    if (shard.total !== first.total) differing.unshift("number of shards");
    if (differing.length > 0) {
      throw new HashproofError(
        `${quote(first.file)} and ${quote(shard.file)} are not shards of one run: they differ in their ${differing.join(", ")}. ` +
          "Run every shard on the same commit, with the same options.",
      );
    }
    const previous = shards[at - 1];
    if (previous?.index === shard.index) {
      throw new HashproofError(
        `Shard ${shard.index}/${shard.total} is there twice: ${quote(previous.file)} and ${quote(shard.file)}. Give each once.`,
      );
    }
  }
  assertSameLists(shards);
  const present = new Set(shards.map(({ index }) => index));
  const missing = range(1, first.total + 1).filter((index) => !present.has(index));
  if (missing.length > 0) {
    throw new HashproofError(
      `Missing ${missing.length === 1 ? "shard" : "shards"} ${missing.map((index) => `${index}/${first.total}`).join(", ")}. ` +
        "See whether every shard ran to its end, and that its folder is among those given.",
    );
  }
}

/** A shard with no image to look up has not read the lists, so they cannot be part of its identity. */
function assertSameLists(shards: FoundShard[]): void {
  const read = shards.flatMap(({ measurement }) =>
    measurement.hashers.flatMap(({ side, lookups = [] }) =>
      [...lookups].map(([name, lookup]) => ({ side, name, lookup })),
    ),
  );
  for (const same of groupBy(read, ({ side, name }) => `${side} ${name}`).values()) {
    if (new Set(same.map(({ lookup }) => `${lookup.size} ${lookup.repeats.digest}`)).size > 1)
      throw new HashproofError(
        `The shards read different versions of the list ${quote(same[0]!.name)}. Run them again.`,
      );
  }
}

/** The keys that a digest leaves out, because they differ between machines. A hasher's fingerprint covers `options`. */
const MACHINE_SPECIFIC = new Set(["file", "folder", "source", "options", "env", "todayEnv", "notices"]);

/** Digests of what all shards of one run have in common, by the words that an error uses for each. */
export function identityOf(shard: Omit<ShardContent, "identity">, items: Item[]): ShardContent["identity"] {
  const { cases, hashers } = shard.measurement;
  const parts = {
    fixtures: [items, shard.digests],
    spec: shard.plan,
    baseline: shard.baseline,
    "hashers or transforms": [cases, hashers.map(({ fingerprint }) => fingerprint)],
  };
  return mapValues(parts, (part) => digestOfJson(part, MACHINE_SPECIFIC));
}

import { sumBy, uniqBy } from "es-toolkit";
import type { HasherCounts } from "../../measure/counts.ts";
import type { Comparers } from "../../metrics/comparers.ts";
import { hasRealScores } from "../../metrics/hash.ts";
import type { Hash } from "../../metrics/index.ts";
import { decodeHashes, metricFor } from "../../metrics/stored.ts";
import type { FixtureResult, HasherResult } from "../../results/results.ts";
import { meantToMatch } from "../figures/cases.ts";
import type { EarlierHasher } from "./earlier-run.ts";

/** Each side's results for one hasher, and the fixtures whose order they follow. */
export interface Sides {
  before: { fixtures: FixtureResult[]; hasher: EarlierHasher; comparers: Comparers };
  after: { fixtures: FixtureResult[]; hasher: HasherResult; cases: HasherCounts["cases"]; comparers: Comparers };
}

export interface Both<Value> {
  before: Value;
  after: Value;
}

export function mapBoth<From, To>(
  { before, after }: Both<From>,
  map: (value: From, side: keyof Both<From>) => To,
): Both<To> {
  return { before: map(before, "before"), after: map(after, "after") };
}

export interface PairedCase extends Both<number[]> {
  id: string;
  /** An edit that the spec wants to change the hash: for it, a rise is bad. */
  mustDiffer: boolean;
  /** Today's hashes of the copies. In a very large run only a sample of the fixtures has them. */
  copies: (Hash | undefined)[];
  /** Whether today's hasher declined each copy. */
  declined: boolean[];
  /** The earlier hashes of the copies as text, for the few fixtures for which results keep them. */
  earlierCopies: (string | undefined)[];
}

/** The fixtures and cases that both sides have, in the same order. */
export interface Paired {
  paths: string[];
  /** Equal for the fixtures of one group. */
  groups: number[];
  hashers: { before: EarlierHasher; after: HasherResult };
  originals: Both<Hash[]>;
  cases: PairedCase[];
}

/** Fixtures pair by content, and cases by id. A picture that is there twice counts once: it is no new evidence. */
export function pairUp(sides: Sides): Paired {
  const baseIndex = new Map(sides.before.fixtures.map(({ sha256 }, index) => [sha256, index]));
  const byPicture = new Map<number, Both<number>>();
  for (const [after, { sha256, identicalTo = after }] of sides.after.fixtures.entries()) {
    const before = baseIndex.get(sha256);
    if (before !== undefined && !byPicture.has(identicalTo)) byPicture.set(identicalTo, { before, after });
  }
  const shared = [...byPicture.values()];
  const pick = <Value>(lists: Both<Value[]>) =>
    mapBoth(lists, (list, side) => shared.map((index) => list[index[side]]!));

  const hashers = { before: sides.before.hasher, after: sides.after.hasher };
  const baseCases = new Map(hashers.before.cases.map((each, column) => [each.id, { ...each, column }]));
  const baseSamples = new Map(hashers.before.samples?.map(({ fixture, hashes }) => [fixture, hashes]));
  const matching = new Set(meantToMatch(hashers.after.cases).map(({ id }) => id));
  const cases = uniqBy(hashers.after.cases, ({ id }) => id).flatMap(({ id, signature, similarities }) => {
    const base = baseCases.get(id);
    if (base?.signature !== signature) return [];
    const declined = new Set(sides.after.cases.get(id)!.declined);
    return {
      id,
      mustDiffer: !matching.has(id),
      ...pick({ before: base.similarities, after: similarities }),
      copies: shared.map(({ after }) => sides.after.cases.get(id)!.copies[after]),
      declined: shared.map(({ after }) => declined.has(after)),
      earlierCopies: shared.map(({ before }) => baseSamples.get(before)?.[base.column]),
    };
  });
  const fixtures = shared.map(({ after }) => ({ identicalTo: after, ...sides.after.fixtures[after]! }));
  return {
    paths: fixtures.map(({ path }) => path),
    groups: fixtures.map(({ viewOf, identicalTo }) => viewOf ?? identicalTo),
    hashers,
    originals: pick(mapBoth(hashers, (hasher, side) => decodeHashes(hasher, sides[side].comparers))),
    cases,
  };
}

/** Keeps one fixture of each group, so that every pair left is one of different images. */
export function differentOnly(paired: Paired): Paired {
  return only(paired, new Set(new Map(paired.groups.map((group, at) => [group, at] as const).reverse()).values()));
}

/** Leaves out the fixtures that either side declined or cannot score. Their scores of 0 say nothing about how far apart images are. */
export function hashedOnly(paired: Paired): Paired {
  const { before, after } = paired.originals;
  const hashed = [...paired.paths.keys()].filter((at) => hasRealScores(before[at]!) && hasRealScores(after[at]!));
  return only(paired, new Set(hashed));
}

function only({ paths, groups, hashers, originals, cases }: Paired, kept: Set<number>): Paired {
  const keep = <Value>(list: Value[]) => list.filter((_, index) => kept.has(index));
  return {
    paths: keep(paths),
    groups: keep(groups),
    hashers,
    originals: mapBoth(originals, keep),
    cases: cases.map((each) => ({
      ...each,
      ...mapBoth(each, keep),
      copies: keep(each.copies),
      declined: keep(each.declined),
      earlierCopies: keep(each.earlierCopies),
    })),
  };
}

/** Whether similarities mean the same on both sides. */
export function sameScale({ hashers }: Paired): boolean {
  return hashers.before.metric === hashers.after.metric && metricFor(hashers.after).commonScale;
}

/** For each fixture, its mean over the cases. */
export function perFixture(cases: number[][]): number[] {
  return cases[0]!.map((_, fixture) => sumBy(cases, (values) => values[fixture]!) / cases.length);
}

import { groupBy, type Population } from "../dataset/groups.ts";
import type { Hash } from "../metrics/hash.ts";
import { histogramOfPairs, type PairCounts } from "../metrics/pairs.ts";
import { scanScores } from "../metrics/scan.ts";
import { type Histogram, without } from "../results/histogram.ts";
import type { HasherFacts, Measured, Row } from "./measure.ts";

/** All pairs of different items under one hasher. Images are indexes of rows. */
export interface Different {
  histogram: Histogram;
  /** For each item, its images' false matches and pairs. */
  items: { matches: number; pairs: number }[];
  closest: PairCounts["closest"];
  categories: { name: string; images: number; histogram: Histogram }[];
  /** The edited copies that are nearer to another image than to their own, among the sampled fixtures'. */
  strays: { fixture: number; case: string; nearest: number; similarity: number }[];
}

export interface HasherMeasurement extends HasherFacts {
  /** For every row. */
  originals: Hash[];
  /** By case id, in fixture order. `copies` has the sampled fixtures' alone. */
  cases: Map<string, { signature: string; similarities: number[]; copies: (Hash | undefined)[] }>;
  /** Absent with fewer than two different images. */
  different?: Different;
}

export interface Measurement extends Population {
  images: Pick<Row, "path" | "remark">[];
  hashers: HasherMeasurement[];
  /** The ids of the cases that changed no fixture. */
  idle: string[];
}

/** Joins the images' rows. `counts` are the answers to `pairTasks`. */
export function assemble(
  { hashers: facts, cases, rows }: Measured,
  population: Population,
  counts: PairCounts[],
): Measurement {
  const hashers = facts.map((fact, index): HasherMeasurement => {
    const own = rows.map((row) => row.hashers[index]!);
    const edited = own.slice(0, population.fixtures.length);
    const columns = cases.map(
      ({ id, signature }, column) =>
        [
          id,
          {
            signature,
            similarities: edited.map((each) => each.similarities[column]!),
            copies: edited.map((each) => each.copies?.[column]),
          },
        ] as const,
    );
    const hasher = { ...fact, originals: own.map(({ original }) => original), cases: new Map(columns) };
    return { ...hasher, different: differentOf(hasher, counts[index]!, rows, population) };
  });
  const fixtures = rows.slice(0, population.fixtures.length);
  const idle = cases.filter((_, column) => fixtures.every(({ unchanged }) => unchanged.includes(column)));
  return { ...population, images: rows, hashers, idle: idle.map(({ id }) => id) };
}

function differentOf(
  hasher: HasherMeasurement,
  counts: PairCounts,
  rows: Row[],
  population: Population,
): Different | undefined {
  const { members, itemOf } = population;
  const views = [...groupBy(members.keys(), (member) => itemOf[members[member]!]).values()];
  if (views.length < 2) return undefined;
  const hashesOf = (some: number[]) => some.map((row) => hasher.originals[row]!);
  const withinItems = (some: number[]) =>
    [...groupBy(some, (row) => itemOf[row]).values()].flatMap((item) => histogramOfPairs(hashesOf(item)));

  const categories = [...groupBy(members, (row) => rows[row]!.category)]
    .map(([name, some]) => ({
      name,
      images: some.length,
      histogram: without(histogramOfPairs(hashesOf(some)), withinItems(some)),
    }))
    .filter(({ histogram }) => histogram.length > 0);
  return {
    histogram: without(counts.histogram, withinItems(members)),
    items: views.map((item) => ({
      matches: item.reduce((total, member) => total + counts.matchesByImage[member]!, 0),
      pairs: item.length * (members.length - item.length),
    })),
    closest: counts.closest.map(({ a, b, similarity }) => ({ a: members[a]!, b: members[b]!, similarity })),
    categories,
    strays: findStrays(hasher, population),
  };
}

function findStrays({ originals, cases }: HasherMeasurement, { members, itemOf }: Population): Different["strays"] {
  const copies = [...cases].flatMap(([id, { similarities, copies }]) =>
    copies.flatMap((hash, fixture) =>
      hash ? [{ hash, fixture, case: id, nearest: fixture, similarity: similarities[fixture]! }] : [],
    ),
  );
  scanScores({
    references: members.map((row) => originals[row]!),
    queries: copies.map(({ hash }) => hash),
    floor: (query) => copies[query]!.similarity,
    see(query, member, similarity) {
      const copy = copies[query]!;
      if (similarity > copy.similarity && itemOf[members[member]!] !== itemOf[copy.fixture])
        Object.assign(copy, { nearest: members[member], similarity });
    },
  });
  return copies.filter(({ fixture, nearest }) => nearest !== fixture).map(({ hash, ...stray }) => stray);
}

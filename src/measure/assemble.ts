import { assertComparable, type Hash } from "../results/hash.ts";
import type { FixtureResult } from "../results/results.ts";
import type { Measured } from "./measure.ts";
import { countPairs, type PairCounts } from "./pairs.ts";

export interface HasherMeasurement {
  fingerprint: string;
  originals: Hash[];
  /** By case id; similarities are in fixture order. */
  cases: Map<string, { signature: string; similarities: number[] }>;
  /** Absent with fewer than two different images. */
  pairs?: PairCounts;
}

export interface Measurement {
  fixtures: FixtureResult[];
  /** For each fixture, what is worth a notice about its picture. */
  remarks: (string | undefined)[];
  hashers: HasherMeasurement[];
}

/** Joins the fixtures' rows, and counts what can only be counted across them. */
export function assemble({ fingerprints, cases, rows }: Measured, thresholds: number[]): Measurement {
  const firstWith = new Map<string, number>();
  const fixtures = rows.map(({ path, sha256, pixels }, index): FixtureResult => {
    const identicalTo = firstWith.get(pixels);
    if (identicalTo === undefined) firstWith.set(pixels, index);
    return { path, sha256, ...(identicalTo === undefined ? {} : { identicalTo }) };
  });
  const different = [...firstWith.values()];
  const hashers = fingerprints.map((fingerprint, hasher): HasherMeasurement => {
    const originals = rows.map((row) => row.hashers[hasher]!.original);
    for (const hash of originals) assertComparable(originals[0]!, hash);
    const columns = cases.map(
      ({ id, signature }, column) =>
        [id, { signature, similarities: rows.map((row) => row.hashers[hasher]!.similarities[column]!) }] as const,
    );
    const pairs = different.length > 1 ? countPairs(originals, different, thresholds[hasher]!) : undefined;
    return { fingerprint, originals, cases: new Map(columns), pairs };
  });
  return { fixtures, remarks: rows.map(({ remark }) => remark), hashers };
}

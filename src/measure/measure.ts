import { statSync } from "node:fs";
import { fingerprint } from "../hashers/setup.ts";
import { assertComparable, type Hash, similarity } from "../results/hash.ts";
import type { FixtureResult } from "../results/results.ts";
import type { Fixture } from "../spec/fixtures.ts";
import type { Spec } from "../spec/spec.ts";
import { countPairs, type PairCounts } from "./pairs.ts";
import { type Pool, type PoolOptions, withPool } from "./pool.ts";
import type { Hashed, Variant } from "./tasks.ts";
import { unreadableError } from "./unreadable.ts";

export interface HasherMeasurement {
  fingerprint: string;
  originals: Hash[];
  /** By case id, in fixture order. */
  similarities: Map<string, number[]>;
  /** Absent with fewer than two different images. */
  pairs?: PairCounts;
}

export interface Measurement {
  fixtures: FixtureResult[];
  /** In the order of the spec's hashers. */
  hashers: HasherMeasurement[];
}

export interface MeasureOptions extends PoolOptions {
  /** Called as images, original or edited, are hashed. */
  onProgress?: (done: number, total: number) => void;
}

type CaseVariant = Variant & { id: string };

export async function measure(spec: Spec, fixtures: Fixture[], options: MeasureOptions): Promise<Measurement> {
  const variants = variantsOf(spec);
  const hashers: HasherMeasurement[] = await Promise.all(
    spec.hashers.map(async (setup, index) => ({
      fingerprint: await fingerprint(setup),
      originals: new Array(fixtures.length),
      similarities: new Map(
        variants.filter(({ hashers }) => hashers.includes(index)).map(({ id }) => [id, new Array(fixtures.length)]),
      ),
    })),
  );
  const identities = new Array<{ sha256: string; pixels: string }>(fixtures.length);

  await withPool(spec.hashers, options, (pool) =>
    hashFixtures(
      pool,
      spec,
      fixtures,
      variants,
      options,
      (fixture, part, { hashes: [originals, ...edited], ...identity }) => {
        identities[fixture] = identity;
        for (const [index, original] of originals!.entries()) hashers[index]!.originals[fixture] = original;
        for (const [at, { id, hashers: indexes }] of part.entries()) {
          for (const [position, index] of indexes.entries()) {
            hashers[index]!.similarities.get(id)![fixture] = similarity(originals![index]!, edited[at]![position]!);
          }
        }
      },
    ),
  );

  const firstWith = new Map<string, number>();
  const results = identities.map(({ sha256, pixels }, index): FixtureResult => {
    const identicalTo = firstWith.get(pixels);
    if (identicalTo === undefined) firstWith.set(pixels, index);
    return { path: fixtures[index]!.path, sha256, ...(identicalTo === undefined ? {} : { identicalTo }) };
  });
  const different = [...firstWith.values()];
  for (const [index, hasher] of hashers.entries()) {
    for (const hash of hasher.originals) assertComparable(hasher.originals[0]!, hash);
    if (different.length > 1) hasher.pairs = countPairs(hasher.originals, different, spec.hashers[index]!.threshold);
  }
  return { fixtures: results, hashers };
}

/** Each case once, however many tests name it, for all the hashers that want it. */
function variantsOf({ cases, hashers }: Spec): CaseVariant[] {
  const variants = new Map<string, CaseVariant>();
  for (const { id, steps, hashers: names } of cases) {
    const wanted = names.map((name) => hashers.findIndex((hasher) => hasher.name === name));
    variants.set(id, { id, steps, hashers: [...new Set([...(variants.get(id)?.hashers ?? []), ...wanted])] });
  }
  return [...variants.values()];
}

/** Each task's hashes start with the original's, under every hasher. */
async function hashFixtures(
  pool: Pool,
  { decode, seed, folder, hashers }: Spec,
  fixtures: Fixture[],
  variants: CaseVariant[],
  { onProgress }: MeasureOptions,
  receive: (fixture: number, part: CaseVariant[], hashed: Hashed) => void,
): Promise<void> {
  // A fixture is decoded once, unless there are too few to keep every worker busy.
  const partCount = Math.max(1, Math.min(variants.length, Math.floor(pool.jobs / fixtures.length)));
  const parts = Array.from({ length: partCount }, (_, part) =>
    variants.filter((_, index) => index % partCount === part),
  );
  // Largest first, so that no worker is left with a long task at the end.
  const sizes = fixtures.map(({ file }) => statSync(file, { throwIfNoEntry: false })?.size ?? 0);
  const order = [...fixtures.keys()].sort((a, b) => sizes[b]! - sizes[a]!);
  const queue = order.flatMap((fixture) => parts.map((part) => ({ fixture, part }))).values();

  const original: Variant = { steps: [], hashers: [...hashers.keys()] };
  const total = fixtures.length * (variants.length + partCount);
  const unreadable: { name: string; reason: string }[] = [];
  let done = 0;
  onProgress?.(done, total);
  const drain = async () => {
    for (const { fixture, part } of queue) {
      const { file: input, path: name } = fixtures[fixture]!;
      // Once the run is lost, the other files are only decoded, so that the error can name every bad one.
      const wanted = unreadable.length > 0 ? [] : [original, ...part];
      const answer = await pool.run("hash", { input, name, decode, seed, folder, hashers, variants: wanted });
      if ("unreadable" in answer) unreadable.push({ name, reason: answer.unreadable });
      else if (wanted.length > 0) receive(fixture, part, answer);
      done += part.length + 1;
      onProgress?.(done, total);
    }
  };
  // One more than the workers, so that a task is always waiting for the next that is free.
  await Promise.all(Array.from({ length: pool.jobs + 1 }, drain));
  if (unreadable.length > 0) throw unreadableError(unreadable);
}

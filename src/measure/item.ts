import { readFile } from "node:fs/promises";
import type { CacheBucket, Entry } from "../cache/buckets.ts";
import type { PlannedImage } from "../dataset/dataset.ts";
import { type Hash, isEmbedding, similarity } from "../metrics/hash.ts";
import { sha256Of } from "../support/digest.ts";
import { HashproofError } from "../support/errors.ts";
import { quote } from "../support/text.ts";
import type { Studio } from "../thumbnails/store.ts";
import type { Pool } from "../workers/pool.ts";
import type { Row } from "./measure.ts";
import type { KeyedVariant, Order, Work } from "./work.ts";

/** What a run's images share. */
export interface Bench {
  order: Order;
  work: Work;
  buckets: (CacheBucket | undefined)[];
  studio?: Studio;
  pool(): Promise<Pool>;
  unreadable: { name: string; reason: string }[];
  advance(images: number): void;
}

/** Nothing if the run is lost to a file that cannot be read. */
export async function measureFixture(bench: Bench, fixture: PlannedImage, parts: number): Promise<Row | undefined> {
  const { work, buckets } = bench;
  const { file, sampled, ...image } = fixture;
  const variants = image.role ? work.variants.slice(0, 1) : work.variants;
  // A file that cannot be read is left to the worker, which says why.
  const sha256 = await readFile(file).then(sha256Of, () => "");
  const stored = buckets.map((bucket) => bucket?.read(sha256));
  const known = stored.map((entry) => entry?.hashes ?? new Map<string, Hash>());
  const idle = new Set(stored.flatMap((entry) => entry?.unchanged ?? []));
  const missing = variants
    .map((variant) => ({ ...variant, hashers: variant.hashers.filter((unit) => !known[unit]!.has(variant.key)) }))
    .filter(({ hashers }) => hashers.length > 0);
  bench.advance(variants.length - missing.length);

  const picture =
    missing.length > 0
      ? await computeHashes(bench, fixture, sha256, dealt(missing, parts), known, idle)
      : stored.find(Boolean);
  if (!picture) return undefined;
  const { pixels, remark } = picture;
  const volatile = new Set(missing.filter(({ cacheable }) => !cacheable).map(({ key }) => key));
  for (const unit of new Set(missing.flatMap(({ cacheable, hashers }) => (cacheable ? hashers : [])))) {
    buckets[unit]?.write(sha256, {
      pixels,
      remark,
      unchanged: [...idle].filter((key) => !volatile.has(key)),
      hashes: new Map([...known[unit]!].filter(([key]) => !volatile.has(key))),
    });
  }

  const byUnit = known.map((hashes, unit) => {
    const kept = (key: string) => {
      const hash = hashes.get(key)!;
      // An embedding from the cache or a worker is a view, which would keep all that came with it in memory.
      return isEmbedding(hash) ? hash.slice() : hash;
    };
    const original = kept("");
    const copies = variants.slice(1).map(({ key, hashers }) => (hashers.includes(unit) ? kept(key) : undefined));
    return {
      original,
      similarities: copies.map((copy) => (copy ? similarity(original, copy) : Number.NaN)),
      ...(sampled ? { copies } : {}),
    };
  });
  const unchanged = variants.slice(1).flatMap(({ key }, index) => (idle.has(key) ? [index] : []));
  return { ...image, sha256, pixels, remark, unchanged, hashers: work.unitOf.map((unit) => byUnit[unit]!) };
}

function dealt<Item>(items: Item[], hands: number): Item[][] {
  const length = Math.min(hands, items.length);
  return Array.from({ length }, (_, hand) => items.filter((_, index) => index % length === hand));
}

/** With one task for each part of `missing`, adds their hashes to `known`, and those that change nothing to `idle`. */
export async function computeHashes(
  bench: Bench,
  { file: input, path: name }: PlannedImage,
  sha256: string,
  missing: KeyedVariant[][],
  known: Map<string, Hash>[],
  idle: Set<string>,
): Promise<Pick<Entry, "pixels" | "remark"> | undefined> {
  const { decode, maxSize, seed, folder } = bench.order;
  const sitter = { file: input, path: name, sha256 };
  const hashers = bench.work.units.map(({ setup }) => setup);
  // Once the run is lost, the other files are only decoded, so that the error can name every bad one.
  const lost = bench.unreadable.length > 0;
  const parts = lost ? [[]] : missing;
  const pool = await bench.pool();
  const answers = await Promise.all(
    parts.map(async (part) => {
      const variants = part.map((each) => ({
        steps: each.steps,
        hashers: each.hashers,
        pictured: bench.studio?.wants(sitter, each),
      }));
      const answer = await pool.run("hash", { input, name, decode, maxSize, seed, folder, hashers, variants });
      if ("unreadable" in answer) return void bench.unreadable.push({ name, reason: answer.unreadable });
      if (answer.sha256 !== sha256) throw new HashproofError(`${quote(name)} changed during the run.`);
      for (const [at, variant] of part.entries()) {
        for (const [position, unit] of variant.hashers.entries())
          known[unit]!.set(variant.key, answer.hashes[at]![position]!);
        if (answer.unchanged[at]) idle.add(variant.key);
        if (answer.thumbnails[at]) bench.studio?.keep(sitter, variant, answer.thumbnails[at]);
      }
      bench.advance(part.length);
      return answer;
    }),
  );
  return lost || answers.includes(undefined) ? undefined : answers[0];
}

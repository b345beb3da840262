import { statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { sha256Of } from "../digest.ts";
import { HashproofError } from "../errors.ts";
import { type Hash, isEmbedding, similarity } from "../results/hash.ts";
import type { PlannedImage } from "../spec/images.ts";
import { quote } from "../text.ts";
import { type Entry, openShelf, pruneCache, type Shelf } from "./cache.ts";
import { jobsOf, openPool, type Pool, type PoolOptions } from "./pool.ts";
import { schedule } from "./schedule.ts";
import type { Studio } from "./studio.ts";
import { unreadableError } from "./unreadable.ts";
import { type KeyedVariant, type Order, planWork, type Work } from "./work.ts";

/** All that one image gave. It does not depend on any other image. */
export interface Row extends Omit<PlannedImage, "file" | "sampled"> {
  sha256: string;
  /** Equal for two files that decode to the same picture. */
  pixels: string;
  remark?: string;
  /** In the order of the hashers. The lists follow `Measured.cases`, and have NaN or nothing for a case that is not the hasher's. */
  hashers: { original: Hash; similarities: number[]; copies?: (Hash | undefined)[] }[];
}

export interface Measured {
  fingerprints: string[];
  cases: { id: string; signature: string }[];
  /** In fixture order. */
  rows: Row[];
}

export interface MeasureOptions extends PoolOptions {
  /** `false` neither reads nor writes the cache. */
  cache?: boolean;
  /** Called as images, original or edited, are done. */
  onProgress?: (done: number, total: number) => void;
}

interface Bench {
  order: Order;
  work: Work;
  shelves: (Shelf | undefined)[];
  studio?: Studio;
  pool(): Promise<Pool>;
  unreadable: { name: string; reason: string }[];
  advance(images: number): void;
}

/** A `studio` gets the thumbnails that it wants, and then the workers, which it must close. */
export async function measure(
  order: Order,
  fixtures: PlannedImage[],
  options: MeasureOptions & { studio?: Studio },
): Promise<Measured> {
  const { cache = true, onProgress, log, studio } = options;
  const jobs = jobsOf(options);
  const work = await planWork(order, log);
  const total = fixtures.reduce((count, { role }) => count + (role ? 1 : work.variants.length), 0);
  let done = 0;
  let pool: Promise<Pool> | undefined;
  const bench: Bench = {
    order,
    work,
    shelves: work.units.map(({ cacheKey }) => (cache && cacheKey ? openShelf(cacheKey) : undefined)),
    // A run that the cache covers starts no worker and installs nothing.
    pool: () =>
      (pool ??= openPool(
        work.units.map(({ setup }) => setup),
        options,
      )),
    studio,
    unreadable: [],
    advance(images) {
      done += images;
      onProgress?.(done, total);
    },
  };

  const sizes = fixtures.map(({ file }) => statSync(file, { throwIfNoEntry: false })?.size ?? 0);
  const queue = schedule(sizes, jobs).reverse();
  const rows = new Array<Row>(fixtures.length);
  const drain = async () => {
    for (let turn = queue.pop(); turn; turn = queue.pop()) {
      const row = await measureFixture(bench, fixtures[turn.index]!, turn.parts);
      if (row) rows[turn.index] = row;
    }
  };
  bench.advance(0);
  try {
    // More than the workers, so that a task is always waiting for the next that is free.
    await Promise.all(Array.from({ length: jobs + 2 }, drain));
  } finally {
    queue.length = 0;
    const opened = pool;
    bench.pool = () => Promise.reject(new HashproofError("The run has ended."));
    await opened?.then(
      (workers) => (studio ? studio.adopt(workers) : workers.close()),
      () => {},
    );
  }
  if (bench.unreadable.length > 0) throw unreadableError(bench.unreadable);
  if (cache) pruneCache();
  return {
    fingerprints: work.unitOf.map((unit) => work.units[unit]!.fingerprint),
    cases: work.variants.slice(1).map(({ id, signature }) => ({ id, signature })),
    rows,
  };
}

async function measureFixture(bench: Bench, fixture: PlannedImage, parts: number): Promise<Row | undefined> {
  const { work, shelves } = bench;
  const { file, sampled, ...image } = fixture;
  const variants = image.role ? work.variants.slice(0, 1) : work.variants;
  // A file that cannot be read is left to the worker, which says why.
  const sha256 = await readFile(file).then(sha256Of, () => "");
  const stored = shelves.map((shelf) => shelf?.read(sha256));
  const known = stored.map((entry) => entry?.hashes ?? new Map<string, Hash>());
  const missing = variants
    .map((variant) => ({ ...variant, hashers: variant.hashers.filter((unit) => !known[unit]!.has(variant.key)) }))
    .filter(({ hashers }) => hashers.length > 0);
  bench.advance(variants.length - missing.length);

  const picture =
    missing.length > 0 ? await compute(bench, fixture, sha256, dealt(missing, parts), known) : stored.find(Boolean);
  if (!picture) return undefined;
  const { pixels, remark } = picture;
  const volatile = new Set(missing.filter(({ cacheable }) => !cacheable).map(({ key }) => key));
  for (const unit of new Set(missing.flatMap(({ cacheable, hashers }) => (cacheable ? hashers : [])))) {
    shelves[unit]?.write(sha256, {
      pixels,
      remark,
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
  return { ...image, sha256, pixels, remark, hashers: work.unitOf.map((unit) => byUnit[unit]!) };
}

function dealt<Item>(items: Item[], hands: number): Item[][] {
  const length = Math.min(hands, items.length);
  return Array.from({ length }, (_, hand) => items.filter((_, index) => index % length === hand));
}

/** Adds the missing hashes to `known`, with one task for each part of them. */
async function compute(
  bench: Bench,
  { file: input, path: name }: PlannedImage,
  sha256: string,
  missing: KeyedVariant[][],
  known: Map<string, Hash>[],
): Promise<Omit<Entry, "hashes"> | undefined> {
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
        if (answer.thumbnails[at]) bench.studio?.keep(sitter, variant, answer.thumbnails[at]);
      }
      bench.advance(part.length);
      return answer;
    }),
  );
  return lost || answers.includes(undefined) ? undefined : answers[0];
}

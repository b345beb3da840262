import { statSync } from "node:fs";
import { openBucket, pruneCache } from "../cache/buckets.ts";
import type { PlannedImage } from "../dataset/dataset.ts";
import type { Hash } from "../metrics/hash.ts";
import { HashproofError } from "../support/errors.ts";
import type { Studio } from "../thumbnails/store.ts";
import { jobsOf, openPool, type Pool, type PoolOptions } from "../workers/pool.ts";
import { unreadableError } from "../workers/unreadable.ts";
import { type CacheCheck, checkCache } from "./cache-check.ts";
import { type Controls, controlOwnHashers } from "./controls.ts";
import { type Bench, measureFixture } from "./item.ts";
import { schedule } from "./schedule.ts";
import { type Order, planWork } from "./work.ts";

/** All that one image gave. It does not depend on any other image. */
export interface Row extends Omit<PlannedImage, "file" | "sampled"> {
  sha256: string;
  /** Equal for two files that decode to the same picture. */
  pixels: string;
  remark?: string;
  /** The indexes of the cases that left its pixels as they were. */
  unchanged: number[];
  /** In the order of the hashers. The lists follow `Measured.cases`, and have NaN or nothing for a case that is not the hasher's. */
  hashers: { original: Hash; similarities: number[]; copies?: (Hash | undefined)[] }[];
}

/** What a run found out about a hasher besides its hashes. */
export interface HasherFacts {
  fingerprint: string;
  /** Only for today's own hashers. */
  controls?: Controls;
  /** Absent for a hasher that was computed together with an earlier one. */
  cache?: CacheCheck;
}

export interface Measured {
  hashers: HasherFacts[];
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

/** A `studio` gets the thumbnails that it wants, and then the workers, which it must close. */
export async function measure(
  order: Order,
  fixtures: PlannedImage[],
  options: MeasureOptions & { studio?: Studio },
): Promise<Measured> {
  const { cache = true, onProgress, log, studio } = options;
  const work = await planWork(order, log);
  // One of the controls compares two workers, also on a machine with one core.
  const least = options.jobs === undefined && work.units.some(({ ownCode }) => ownCode) ? 2 : 1;
  const jobs = Math.max(least, jobsOf(options));
  const total = fixtures.reduce((count, { role }) => count + (role ? 1 : work.variants.length), 0);
  let done = 0;
  let pool: Promise<Pool> | undefined;
  const bench: Bench = {
    order,
    work,
    buckets: work.units.map(({ cacheKey }) => (cache && cacheKey ? openBucket(cacheKey) : undefined)),
    // A run that the cache covers starts no worker and installs nothing.
    pool: () => (pool ??= Promise.resolve(openPool({ ...options, jobs }))),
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
  const measureAll = async () => {
    const checks = await checkCache(bench, fixtures, jobs);
    // More than the workers, so that a task is always waiting for the next that is free.
    await Promise.all(Array.from({ length: jobs + 2 }, drain));
    return checks;
  };
  bench.advance(0);
  let [controls, checks]: [Map<number, Controls>, CacheCheck[]] = [new Map(), []];
  try {
    [controls, checks] = await Promise.all([controlOwnHashers(bench, fixtures, sizes, jobs), measureAll()]);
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
    hashers: work.unitOf.map((unit, index) => ({
      fingerprint: work.units[unit]!.fingerprint,
      controls: controls.get(unit),
      ...(work.unitOf.indexOf(unit) === index && { cache: checks[unit] }),
    })),
    cases: work.variants.slice(1).map(({ id, signature }) => ({ id, signature })),
    rows,
  };
}

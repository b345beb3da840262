import { statSync } from "node:fs";
import { pick, sumBy } from "es-toolkit";
import { openBucket, pruneCache } from "../cache/buckets.ts";
import { type Item, isFixture } from "../dataset/dataset.ts";
import type { Pool, PoolOptions } from "../workers/pool.ts";
import { unreadableError } from "../workers/unreadable.ts";
import { checkCache } from "./cache-check.ts";
import { controlOwnHashers } from "./controls.ts";
import { type ItemResult, type MeasureContext, measureItem, type ThumbnailCollector } from "./item.ts";
import type { Measurement } from "./measurement.ts";
import { modelBytesOf } from "./model-size.ts";
import { assertRuleFits } from "./rule.ts";
import { schedule } from "./schedule.ts";
import { type MeasureJob, planWork } from "./work.ts";
export interface MeasureOptions extends PoolOptions {
  /** `false` neither reads nor writes the cache. */
  cache?: boolean;
  /** Called as images, original or edited, are done. */
  onProgress?: (done: number, total: number) => void;
}

/** Hashes the items and their edited copies. A job that the cache covers gives the pool no task. */
export async function measure(
  job: MeasureJob,
  items: Item[],
  pool: Pool,
  { cache = true, onProgress, log, thumbnails }: MeasureOptions & { thumbnails?: ThumbnailCollector },
): Promise<Measurement> {
  const work = await planWork(job, log);
  const total = sumBy(items, (item) => (isFixture(item) ? work.variants.length : 1));
  let done = 0;
  const context: MeasureContext = {
    settings: job.settings,
    work,
    buckets: work.instances.map(({ cacheKey }) => (cache && cacheKey ? openBucket(cacheKey) : undefined)),
    pool,
    thumbnails,
    unreadable: [],
    advance(images) {
      done += images;
      onProgress?.(done, total);
    },
  };
  const sizes = items.map(({ file }) => statSync(file, { throwIfNoEntry: false })?.size ?? 0);
  const queue = schedule(sizes, pool.jobs).reverse();
  const results = new Array<ItemResult>(items.length);
  const measureQueued = async () => {
    for (let next = queue.pop(); next; next = queue.pop()) {
      const result = await measureItem(context, items[next.index]!, next.parts);
      if (!result) continue;
      for (const [index, hasher] of job.hashers.entries())
        assertRuleFits(hasher, result.hashes[work.instanceOf[index]!]!.original);
      results[next.index] = result;
    }
  };
  const measureAll = async () => {
    const cacheUse = await checkCache(context, items);
    // More loops than workers, so that a task is always waiting when a worker becomes free.
    await Promise.all(Array.from({ length: pool.jobs + 2 }, measureQueued));
    return cacheUse;
  };

  context.advance(0);
  const [controls, cacheUse] = await Promise.all([controlOwnHashers(context, items, sizes), measureAll()]).finally(
    // After an error, the other loops must take no further item.
    () => queue.splice(0),
  );
  if (context.unreadable.length > 0) throw unreadableError(context.unreadable);
  const modelBytes = await Promise.all(work.instances.map((instance) => modelBytesOf(instance, cache, log)));
  if (cache) pruneCache();
  return {
    cases: work.variants.slice(1).map(({ id, signature }) => ({ id, signature })),
    items: results.map(({ item }) => item),
    hashers: work.instanceOf.map((instance, index) => ({
      ...pick(job.hashers[index]!, ["name", "side", "type", "version", "rule"]),
      fingerprint: work.instances[instance]!.fingerprint,
      modelBytes: modelBytes[instance],
      comparers: work.instances[instance]!.comparer,
      controls: controls.get(instance),
      cache: work.instanceOf.indexOf(instance) === index ? cacheUse[instance] : undefined,
      hashes: new Map(results.map(({ item, hashes }) => [item.id, hashes[instance]!])),
    })),
  };
}

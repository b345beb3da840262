// The hashes of one item and its edited copies: from the cache where possible, and otherwise from the workers.
import type { CacheBucket } from "../cache/buckets.ts";
import { type Item, isFixture } from "../dataset/dataset.ts";
import { digestIfReadable } from "../dataset/files.ts";
import { withComparers } from "../metrics/comparers.ts";
import { similarity } from "../metrics/hash.ts";
import type { Hash } from "../metrics/index.ts";
import { isDeclined, membersOf, setOf } from "../metrics/sets.ts";
import { groupBy } from "../support/collections.ts";
import { HashproofError } from "../support/errors.ts";
import { asPath, message } from "../support/message.ts";
import type { Pool } from "../workers/pool.ts";
import type { Thumbnail } from "../workers/tasks/thumbnail.ts";
import type { ItemHashes, MeasuredItem } from "./measurement.ts";
import type { PixelSettings, PlannedVariant, WorkPlan } from "./work.ts";

/** Receives thumbnails that workers make while they have an image's pixels in memory anyway. */
export interface ThumbnailCollector {
  wants(image: { path: string; sha256: string }, variant: PlannedVariant): boolean;
  keep(sha256: string, variant: PlannedVariant, thumbnail: Thumbnail): void;
}

/** What all items of one job share. */
export interface MeasureContext {
  settings: PixelSettings;
  work: WorkPlan;
  /** For each hasher instance, its part of the cache. */
  buckets: (CacheBucket | undefined)[];
  pool: Pool;
  thumbnails?: ThumbnailCollector;
  unreadable: { name: string; reason: string }[];
  advance(images: number): void;
}

export interface ItemResult {
  item: MeasuredItem;
  /** For each hasher instance. */
  hashes: ItemHashes[];
}

/** Splits the item's variants over at most `parts` tasks. Gives nothing once any file of the run proves unreadable. */
export async function measureItem(context: MeasureContext, item: Item, parts: number): Promise<ItemResult | undefined> {
  const { work, buckets } = context;
  const variants = isFixture(item) ? work.variants : work.variants.slice(0, 1);
  const sha256 = await digestIfReadable(item.file);
  const entries = buckets.map((bucket) => bucket?.read(sha256));
  const known = entries.map((entry) => entry?.hashes ?? new Map<string, Hash>());
  const unchanged = new Set(entries.flatMap((entry) => entry?.unchanged ?? []));
  const missing = variants
    .map((variant) => ({ ...variant, hashers: variant.hashers.filter((index) => !known[index]!.has(variant.key)) }))
    .filter(({ hashers }) => hashers.length > 0);
  context.advance(variants.length - missing.length);
  const tasks = [...groupBy(missing.keys(), (index) => index % parts).values()].map((indexes) =>
    indexes.map((index) => missing[index]!),
  );
  const picture =
    tasks.length > 0
      ? await computeHashes(context, { ...item, sha256 }, tasks, known, unchanged)
      : entries.find(Boolean);
  if (!picture) return undefined;

  const { pixels, remark } = picture;
  const uncacheable = new Set(missing.filter(({ cacheable }) => !cacheable).map(({ key }) => key));
  for (const instance of new Set(missing.flatMap(({ cacheable, hashers }) => (cacheable ? hashers : [])))) {
    buckets[instance]?.write(sha256, {
      pixels,
      remark,
      unchanged: [...unchanged].filter((key) => !uncacheable.has(key)),
      hashes: new Map([...known[instance]!].filter(([key]) => !uncacheable.has(key))),
    });
  }

  const { file, sampled, ...described } = item;
  const edits = variants.slice(1);
  const hashes = known.map((byKey, instance) => {
    const original = copyIfView(byKey.get("")!);
    const copies = edits.map(({ key, hashers }) =>
      hashers.includes(instance) ? copyIfView(byKey.get(key)!) : undefined,
    );
    const comparable = withComparers(original, work.instances[instance]!.comparer);
    const similarities = copies.map((copy) => (copy ? similarity(comparable, copy) : Number.NaN));
    const declinedCopies = copies.flatMap((copy, column) => (copy && isDeclined(copy) ? column : []));
    return { original, similarities, ...(declinedCopies.length > 0 && { declinedCopies }), ...(sampled && { copies }) };
  });
  const unchangedBy = edits.filter(({ key }) => unchanged.has(key)).map(({ id }) => id);
  return { item: { ...described, sha256, pixels, remark, unchangedBy }, hashes };
}

/** A deserialised typed array is a view, which would keep the whole cache entry or worker message in memory. */
const copyIfView = (hash: Hash) =>
  ArrayBuffer.isView(membersOf(hash)[0])
    ? setOf((membersOf(hash) as Float32Array[]).map((member) => member.slice()))
    : hash;

/**
 * Runs one worker task for each list of variants. Adds the hashes to `known`, by instance and variant key, and the keys
 * of the variants that leave the pixels as they are to `unchanged`.
 */
export async function computeHashes(
  context: MeasureContext,
  item: Item & { sha256: string },
  tasks: PlannedVariant[][],
  known: Map<string, Hash>[],
  unchanged: Set<string>,
): Promise<{ pixels: string; remark?: string } | undefined> {
  const { settings, work, pool, thumbnails, unreadable } = context;
  const { file: input, path: name, sha256 } = item;
  const hashers = work.instances.map(({ setup }) => setup);
  // After one unreadable file the run will fail. The others are only decoded, so that the error names every bad file.
  const onlyDecode = unreadable.length > 0;
  const answers = await Promise.all(
    (onlyDecode ? [[]] : tasks).map(async (planned) => {
      const variants = planned.map((variant) => ({
        steps: variant.steps,
        hashers: variant.hashers,
        thumbnail: thumbnails?.wants(item, variant),
      }));
      const answer = await pool.run("hash", { ...settings, input, name, hashers, variants });
      if ("unreadable" in answer) return void unreadable.push({ name, reason: answer.unreadable });
      if (answer.sha256 !== sha256) throw new HashproofError(message`${asPath(name)} changed during the run.`);
      for (const [at, variant] of planned.entries()) {
        for (const [position, instance] of variant.hashers.entries())
          known[instance]!.set(variant.key, answer.hashes[at]![position]!);
        if (answer.unchanged[at]) unchanged.add(variant.key);
        if (answer.thumbnails[at]) thumbnails?.keep(sha256, variant, answer.thumbnails[at]);
      }
      context.advance(planned.length);
      return answer;
    }),
  );
  return onlyDecode || answers.includes(undefined) ? undefined : answers[0];
}

// hashproof cannot see all that decides the answers of a user's own code, such as installed packages, a variable or a
// service. So before it uses cached ones, it computes a sample of them again.

import { partition } from "es-toolkit";
import pLimit from "p-limit";
import type { CacheBucket } from "../cache/buckets.ts";
import { type Item, isFixture } from "../dataset/dataset.ts";
import { digestIfReadable } from "../dataset/files.ts";
import { sameAnswer } from "../metrics/hash.ts";
import type { Hash } from "../metrics/index.ts";
import { evenSample } from "../support/collections.ts";
import { computeHashes, type MeasureContext } from "./item.ts";
import type { CacheUse } from "./measurement.ts";
import type { PlannedVariant } from "./work.ts";

/** The limit on rechecked images that are not fixtures, of which there may be very many. */
const MAX_OTHER_IMAGES = 30;
/** A case is computed again for one fixture in this many, and for at most MAX_PER_CASE. */
const FIXTURES_PER_SAMPLE = 15;
const MAX_PER_CASE = 3;

interface CachedItem {
  item: Item;
  sha256: string;
  /** By instance, the keys of the variants in its cache entry. */
  keys: Set<string>[];
}

/** Gives a result for each hasher instance. Clears stale buckets, and limits the others to the entries seen here. */
export async function checkCache(context: MeasureContext, items: Item[]): Promise<CacheUse[]> {
  const { work, buckets } = context;
  const { jobs } = context.pool;
  const uses = work.instances.map((): CacheUse => ({ cached: 0, rechecked: 0 }));
  const involvesUserCode = (instance: number, variant: PlannedVariant) =>
    variant.hashers.includes(instance) && (work.instances[instance]!.ownCode || variant.ownCode);
  const instances = [...buckets.keys()].filter(
    (at) => buckets[at] && work.variants.some((each) => involvesUserCode(at, each)),
  );
  const filled = instances.filter((instance) => !buckets[instance]!.isEmpty());
  const found = filled.length > 0 ? await pLimit(jobs).map(items, (item) => readKeys(item, buckets, filled)) : [];

  const fixtures = found.filter(({ item }) => isFixture(item));
  const sample = new Map(found.map((each) => [each, new Map<PlannedVariant, number[]>()]));
  for (const instance of filled) {
    for (const [position, variant] of work.variants.entries()) {
      if (!involvesUserCode(instance, variant)) continue;
      const having = (position === 0 ? found : fixtures).filter(({ keys }) => keys[instance]!.has(variant.key));
      const chosen = sampleOf(having, position);
      uses[instance]!.cached += having.length;
      uses[instance]!.rechecked += chosen.length;
      for (const wanted of chosen.map((each) => sample.get(each)!))
        wanted.set(variant, [...(wanted.get(variant) ?? []), instance]);
    }
  }

  const differences = await pLimit(jobs + 2).map(sample, async ([{ item, sha256 }, wanted]) => {
    if (wanted.size === 0) return [];
    const variants = [...wanted].map(([variant, hashers]) => ({ ...variant, hashers }));
    const fresh = work.instances.map(() => new Map<string, Hash>());
    await computeHashes({ ...context, advance() {} }, { ...item, sha256 }, [variants], fresh, new Set());
    return filled.flatMap((instance) => {
      const cached = buckets[instance]!.read(sha256)?.hashes;
      const differs = ([key, hash]: [string, Hash]) => !cached?.has(key) || !sameAnswer(cached.get(key)!, hash);
      const stale = new Map([...fresh[instance]!].filter(differs));
      return variants.filter(({ key }) => stale.has(key)).map(({ id }) => ({ instance, path: item.path, case: id }));
    });
  });
  for (const { instance, ...where } of differences.flat()) uses[instance]!.stale ??= where;

  for (const instance of instances) {
    const bucket = buckets[instance]!;
    if (uses[instance]!.stale) {
      bucket.clear();
      Object.assign(uses[instance]!, { cached: 0, rechecked: 0 });
    }
    // `clear` can fail, and another run can add entries, so only the entries seen above may be read.
    const usable = uses[instance]!.stale ? [] : found.filter(({ keys }) => keys[instance]!.size > 0);
    const covered = new Set(usable.map(({ sha256 }) => sha256));
    buckets[instance] = { ...bucket, read: (sha256) => (covered.has(sha256) ? bucket.read(sha256) : undefined) };
  }
  return uses;
}

async function readKeys(item: Item, buckets: (CacheBucket | undefined)[], instances: number[]): Promise<CachedItem> {
  const sha256 = await digestIfReadable(item.file);
  const keys = buckets.map((bucket, at) => new Set(instances.includes(at) ? bucket!.read(sha256)?.hashes.keys() : []));
  return { item, sha256, keys };
}

/** For the originals (variant 0), all fixtures and some other images. For a case, a few fixtures, rotating by case. */
function sampleOf(having: CachedItem[], variant: number): CachedItem[] {
  const [fixtures, others] = partition(having, ({ item }) => isFixture(item));
  if (variant === 0) return [...fixtures, ...evenSample(others, MAX_OTHER_IMAGES)];
  const length = Math.min(MAX_PER_CASE, Math.ceil(fixtures.length / FIXTURES_PER_SAMPLE));
  return Array.from({ length }, (_, index) => fixtures[((variant - 1) * length + index) % fixtures.length]!);
}

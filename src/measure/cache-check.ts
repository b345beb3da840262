// hashproof cannot see all that decides the answers of a user's own code, such as installed packages, a variable or a
// service. So before it uses cached ones, it computes a cross-section of them again.
import { readFile } from "node:fs/promises";
import pLimit from "p-limit";
import type { CacheBucket } from "../cache/buckets.ts";
import type { PlannedImage } from "../dataset/dataset.ts";
import { evenly } from "../dataset/sample.ts";
import { type Hash, sameAnswer } from "../metrics/hash.ts";
import { sha256Of } from "../support/digest.ts";
import { type Bench, computeHashes } from "./item.ts";
import type { KeyedVariant } from "./work.ts";

/** Of the images that are no fixtures, which may be very many. */
const MOST_OTHER_IMAGES = 30;
/** A case is computed again for one fixture in this many, and for at most MOST_PER_CASE. */
const FIXTURES_PER_SAMPLE = 15;
const MOST_PER_CASE = 3;

export interface CacheCheck {
  /** The hashes of own code that this run takes from the cache. */
  cached: number;
  /** Those of them that were computed again. */
  rechecked: number;
  /** One that came out differently, for which all were discarded. `case` is empty for an original. */
  stale?: { path: string; case: string };
}

interface CachedImage {
  image: PlannedImage;
  sha256: string;
  /** By unit, the keys of the variants in its cache entry. */
  keys: Set<string>[];
}

/** By unit. From then on, the bench's buckets give only entries of own code that this check has covered. */
export async function checkCache(bench: Bench, images: PlannedImage[], jobs: number): Promise<CacheCheck[]> {
  const { work, buckets } = bench;
  const checks = work.units.map((): CacheCheck => ({ cached: 0, rechecked: 0 }));
  const isOwn = (unit: number, variant: KeyedVariant) =>
    variant.hashers.includes(unit) && (work.units[unit]!.ownCode || variant.ownCode);
  const units = [...buckets.keys()].filter((unit) => buckets[unit] && work.variants.some((each) => isOwn(unit, each)));
  const filled = units.filter((unit) => !buckets[unit]!.isEmpty());
  const found = filled.length > 0 ? await pLimit(jobs).map(images, (image) => readKeys(image, buckets, filled)) : [];

  const sample = new Map(found.map((each) => [each, new Map<KeyedVariant, number[]>()]));
  for (const unit of filled) {
    for (const [position, variant] of work.variants.entries()) {
      if (!isOwn(unit, variant)) continue;
      const having = found.filter(({ image, keys }) => keys[unit]!.has(variant.key) && !(position > 0 && image.role));
      const chosen = crossSection(having, position);
      checks[unit]!.cached += having.length;
      checks[unit]!.rechecked += chosen.length;
      for (const wanted of chosen.map((each) => sample.get(each)!))
        wanted.set(variant, [...(wanted.get(variant) ?? []), unit]);
    }
  }

  const differences = await pLimit(jobs + 2).map(sample, async ([{ image, sha256 }, wanted]) => {
    if (wanted.size === 0) return [];
    const variants = [...wanted].map(([variant, hashers]) => ({ ...variant, hashers }));
    const fresh = work.units.map(() => new Map<string, Hash>());
    await computeHashes({ ...bench, advance() {} }, image, sha256, [variants], fresh, new Set());
    return filled.flatMap((unit) => {
      const cached = buckets[unit]!.read(sha256)?.hashes;
      const differs = ([key, hash]: [string, Hash]) => !cached?.has(key) || !sameAnswer(cached.get(key)!, hash);
      const keys = [...fresh[unit]!].filter(differs).map(([key]) => key);
      return variants.filter(({ key }) => keys.includes(key)).map(({ id }) => ({ unit, path: image.path, case: id }));
    });
  });
  for (const { unit, ...where } of differences.flat()) checks[unit]!.stale ??= where;

  for (const unit of units) {
    const bucket = buckets[unit]!;
    if (checks[unit]!.stale) {
      bucket.clear();
      Object.assign(checks[unit]!, { cached: 0, rechecked: 0 });
    }
    // A cache may be read-only, or be filled by another run meanwhile.
    const usable = checks[unit]!.stale ? [] : found.filter(({ keys }) => keys[unit]!.size > 0);
    const covered = new Set(usable.map(({ sha256 }) => sha256));
    buckets[unit] = { ...bucket, read: (sha256) => (covered.has(sha256) ? bucket.read(sha256) : undefined) };
  }
  return checks;
}

async function readKeys(
  image: PlannedImage,
  buckets: (CacheBucket | undefined)[],
  units: number[],
): Promise<CachedImage> {
  const sha256 = await readFile(image.file).then(sha256Of, () => "");
  const keys = buckets.map((bucket, unit) => new Set(units.includes(unit) ? bucket!.read(sha256)?.hashes.keys() : []));
  return { image, sha256, keys };
}

/** Every fixture's original (variant 0). For a case, a few fixtures, which move on from one case to the next. */
function crossSection(having: CachedImage[], variant: number): CachedImage[] {
  const [fixtures, others] = [having.filter(({ image }) => !image.role), having.filter(({ image }) => image.role)];
  if (variant === 0) return [...fixtures, ...evenly(others, MOST_OTHER_IMAGES)];
  const length = Math.min(MOST_PER_CASE, Math.ceil(fixtures.length / FIXTURES_PER_SAMPLE));
  return Array.from({ length }, (_, index) => fixtures[((variant - 1) * length + index) % fixtures.length]!);
}

// Makes and caches a report's thumbnails. Those of a few featured fixtures are made during the measuring, while their
// pixels are in memory. The others are known only after the checks, and are made then.

import { memoize } from "es-toolkit";
import { buildDigest, openBucket } from "../cache/buckets.ts";
import type { ImageFile } from "../dataset/files.ts";
import type { ThumbnailCollector } from "../measure/item.ts";
import type { PixelSettings, PlannedVariant } from "../measure/work.ts";
import { HashproofError } from "../support/errors.ts";
import { asPath, message } from "../support/message.ts";
import type { Pool } from "../workers/pool.ts";
import type { Thumbnail } from "../workers/tasks/thumbnail.ts";

export interface ThumbnailStore extends ThumbnailCollector {
  /** Gives the pool a task only for the thumbnails that are neither in memory nor cached. */
  get(image: ImageFile & { sha256: string }, variants: PlannedVariant[]): Promise<Thumbnail[]>;
  /** Writes the new thumbnails to the cache. */
  save(): void;
}

/** One image's thumbnails, by variant key. */
type Thumbnails = Map<string, Thumbnail>;

/** `featured` are the paths of the fixtures that get a thumbnail of every edit during the measuring. */
export function openThumbnailStore(
  settings: PixelSettings,
  featured: ReadonlySet<string>,
  pool: Pool,
  cache = true,
): ThumbnailStore {
  const { decode, maxSize } = settings;
  const bucket = cache ? openBucket<Thumbnails>(`thumbnails ${buildDigest()} ${decode} ${maxSize}`) : undefined;
  const thumbnailsOf = memoize((sha256: string): Thumbnails => bucket?.read(sha256) ?? new Map());
  const changed = new Set<string>();
  const uncacheable = new Set<string>();
  const keep: ThumbnailStore["keep"] = (sha256, { key, cacheable }, thumbnail) => {
    thumbnailsOf(sha256).set(key, thumbnail);
    if (cacheable) changed.add(sha256);
    else uncacheable.add(key);
  };
  return {
    wants: ({ path, sha256 }, { key }) => featured.has(path) && !thumbnailsOf(sha256).has(key),
    keep,
    async get({ file: input, path: name, sha256 }, variants) {
      const missing = variants.filter(({ key }) => !thumbnailsOf(sha256).has(key));
      if (missing.length > 0) {
        const chains = missing.map(({ steps }) => steps);
        const answer = await pool.run("thumbnails", { ...settings, input, name, chains });
        if ("unreadable" in answer || answer.sha256 !== sha256)
          throw new HashproofError(message`${asPath(name)} changed during the run.`);
        // An edit that may not be cached may also give other pixels than were hashed, so it is marked as a preview.
        for (const [at, variant] of missing.entries())
          keep(sha256, variant, { ...answer.thumbnails[at]!, ...(!variant.cacheable && { preview: true }) });
      }
      return variants.map(({ key }) => thumbnailsOf(sha256).get(key)!);
    },
    save() {
      for (const sha256 of changed)
        bucket?.write(sha256, new Map([...thumbnailsOf(sha256)].filter(([key]) => !uncacheable.has(key))));
    },
  };
}

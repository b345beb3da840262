// Makes and keeps a report's thumbnails. A few are taken in passing, while the measuring has the pixels at hand. The
// rest are known only once the run is judged, and are made then by the same workers.

import { buildDigest, openBucket } from "../cache/buckets.ts";
import type { Fixture } from "../dataset/files.ts";
import type { KeyedVariant, Order } from "../measure/work.ts";
import { HashproofError } from "../support/errors.ts";
import { quote } from "../support/text.ts";
import { openPool, type Pool, type PoolOptions } from "../workers/pool.ts";
import type { Thumbnail } from "../workers/tasks/thumbnail.ts";

export interface StudioOptions extends PoolOptions {
  cache?: boolean;
}

export type Sitter = Fixture & { sha256: string };

export interface Studio {
  /** Whether the measuring should take this one in passing. */
  wants(image: Sitter, variant: KeyedVariant): boolean;
  keep(image: Sitter, variant: KeyedVariant, thumbnail: Thumbnail): void;
  /** Takes over workers that have done their measuring. */
  adopt(pool: Pool): void;
  /** Starts a worker only for what is neither kept nor cached. */
  take(image: Sitter, variants: KeyedVariant[]): Promise<Thumbnail[]>;
  close(): Promise<void>;
}

/** By variant key. */
type Album = Map<string, Thumbnail>;

/** `inPassing` are the paths of the fixtures whose every edit is wanted. */
export function openStudio(
  { decode, maxSize, seed, folder }: Pick<Order, "decode" | "maxSize" | "seed" | "folder">,
  inPassing: ReadonlySet<string>,
  { cache = true, ...options }: StudioOptions,
): Studio {
  const bucket = cache ? openBucket<Album>(`thumbnails ${buildDigest()} ${decode} ${maxSize}`) : undefined;
  const albums = new Map<string, Album>();
  const albumOf = (sha256: string) =>
    albums.get(sha256) ?? albums.set(sha256, bucket?.read(sha256) ?? new Map()).get(sha256)!;
  const changed = new Set<string>();
  const volatile = new Set<string>();
  let pool: Promise<Pool> | undefined;

  const keep: Studio["keep"] = ({ sha256 }, { key, cacheable }, thumbnail) => {
    albumOf(sha256).set(key, thumbnail);
    if (cacheable) changed.add(sha256);
    else volatile.add(key);
  };
  return {
    wants: ({ path, sha256 }, { key }) => inPassing.has(path) && !albumOf(sha256).has(key),
    keep,
    adopt(workers) {
      pool = Promise.resolve(workers);
    },
    async take(image, variants) {
      const { file: input, path: name, sha256 } = image;
      const album = albumOf(sha256);
      const missing = variants.filter(({ key }) => !album.has(key));
      if (missing.length > 0) {
        pool ??= Promise.resolve(openPool(options));
        const workers = await pool;
        const chains = missing.map(({ steps }) => steps);
        const answer = await workers.run("thumbnails", { input, name, decode, maxSize, seed, folder, chains });
        if ("unreadable" in answer || answer.sha256 !== sha256)
          throw new HashproofError(`${quote(name)} changed during the run.`);
        // What may not be cached may also come out differently a second time.
        for (const [at, variant] of missing.entries())
          keep(image, variant, { ...answer.thumbnails[at]!, ...(!variant.cacheable && { preview: true }) });
      }
      return variants.map(({ key }) => album.get(key)!);
    },
    async close() {
      const closing = pool?.then(
        ({ close }) => close(),
        () => {},
      );
      for (const sha256 of changed)
        bucket?.write(sha256, new Map([...albumOf(sha256)].filter(([key]) => !volatile.has(key))));
      await closing;
    },
  };
}

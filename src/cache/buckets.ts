// One file for each fixture and hasher, holding that fixture's hashes by variant, and one for its thumbnails. A file
// that is damaged or cannot be read is a cache miss. Files are replaced atomically, so runs may share a cache.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { attempt } from "es-toolkit";
import type { Hash } from "../metrics/index.ts";
import { writeAtomically } from "../support/atomic-write.ts";
import { CACHE_HOME } from "../support/cache-home.ts";
import { sha256Of } from "../support/digest.ts";

export interface Entry {
  pixels: string;
  remark?: string;
  /** The keys of the variants that leave the fixture's pixels as they are. */
  unchanged: string[];
  /** By variant key. */
  hashes: Map<string, Hash>;
}

export interface CacheBucket<Kept = Entry> {
  read(sha256: string): Kept | undefined;
  write(sha256: string, entry: Kept): void;
  isEmpty(): boolean;
  clear(): void;
}

const BUCKET_FOLDER = /^hashes-[\da-f]{32}$/;
const UNUSED_MS = 30 * 24 * 3600 * 1000;
const CHECKSUM_BYTES = 32;

function cacheFolder(): string {
  return process.env.HASHPROOF_CACHE || join(CACHE_HOME, "hashes");
}

/** A digest of the code that makes hashes. worker.js imports chunks by content hash, and those pin the native packages. */
export function buildDigest(): string {
  const files = ["./worker.js", "./module-host.js", "./kernels.wasm"];
  return sha256Of(Buffer.concat(files.map((file) => readFileSync(new URL(file, import.meta.url)))));
}

/** The entries of one hasher. `key` holds all that decides its hashes, besides the fixture and the variant. */
export function openBucket<Kept = Entry>(key: string): CacheBucket<Kept> {
  const folder = join(cacheFolder(), `hashes-${sha256Of(key).slice(0, 32)}`);
  const checksum = (id: string, body: Uint8Array) => createHash("sha256").update(key).update(id).update(body).digest();
  attempt(() => {
    mkdirSync(folder, { recursive: true });
    utimesSync(folder, new Date(), new Date());
  });
  return {
    read: (sha256) =>
      attempt(() => {
        const bytes = readFileSync(join(folder, sha256));
        const body = bytes.subarray(CHECKSUM_BYTES);
        return checksum(sha256, body).equals(bytes.subarray(0, CHECKSUM_BYTES)) ? deserialize(body) : undefined;
      })[1] ?? undefined,
    write(sha256, entry) {
      const body = serialize(entry);
      attempt(() => writeAtomically([[join(folder, sha256), Buffer.concat([checksum(sha256, body), body])]]));
    },
    isEmpty: () => !attempt(() => readdirSync(folder).length)[1],
    clear: () => attempt(() => rmSync(folder, { recursive: true })),
  };
}

/** Removes the buckets that no run has used for `unusedMs`. */
export function pruneCache(unusedMs = UNUSED_MS): void {
  for (const name of attempt(() => readdirSync(cacheFolder()))[1] ?? []) {
    const bucket = join(cacheFolder(), name);
    if (!BUCKET_FOLDER.test(name)) continue;
    attempt(() => Date.now() - statSync(bucket).mtimeMs > unusedMs && rmSync(bucket, { recursive: true }));
  }
}

import type { Hash } from "../metrics/index.ts";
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
/** A digest of the code that makes hashes. worker.js imports chunks by content hash, and those pin the native packages. */
export declare function buildDigest(): string;
/** The entries of one hasher. `key` holds all that decides its hashes, besides the fixture and the variant. */
export declare function openBucket<Kept = Entry>(key: string): CacheBucket<Kept>;
/** Removes the buckets that no run has used for `unusedMs`. */
export declare function pruneCache(unusedMs?: number): void;

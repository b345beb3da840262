import type { Hash } from "../results/hash.ts";
export interface Entry {
    pixels: string;
    remark?: string;
    /** The keys of the variants that leave its pixels as they are. */
    unchanged: string[];
    /** By variant key. */
    hashes: Map<string, Hash>;
}
export interface Shelf<Kept = Entry> {
    read(sha256: string): Kept | undefined;
    write(sha256: string, entry: Kept): void;
    isEmpty(): boolean;
    clear(): void;
}
/** The worker names its chunks by their content, and they name the native packages' versions. */
export declare function buildDigest(): string;
/** The entries of one hasher. `key` holds all that decides its hashes, besides the fixture and the variant. */
export declare function openShelf<Kept = Entry>(key: string): Shelf<Kept>;
/** Removes the hashers that no run has used for `unusedMs`. */
export declare function pruneCache(unusedMs?: number): void;

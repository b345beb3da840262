import type { Trial } from "../judge/judge.ts";
import type { Measured } from "../measure/measure.ts";
export declare const SHARD_FILES = "**/shard-*-of-*.hashproof";
export interface Shard {
    /** From 1. */
    index: number;
    total: number;
}
export interface ShardContent extends Shard {
    /** Digests of what all shards of a run share, by what an error calls each. */
    identity: Record<string, string>;
    trial: Trial;
    /** Whether it was given a base or a file to compare with, and not just a history. */
    pinned: boolean;
    /** Of all the run's images. */
    digests: string[];
    /** Of this shard's images. */
    measured: Measured;
}
/** With a key, the content is sealed. */
export declare function writeShard(folder: string, content: ShardContent, key?: string): Promise<string>;
/** Nothing if it is sealed and no key fits. */
export declare function readShard(file: string, keys: () => Promise<string[]>): Promise<ShardContent | undefined>;

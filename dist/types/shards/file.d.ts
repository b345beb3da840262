import type { Baseline } from "../baseline/baseline.ts";
import type { Measurement } from "../measure/measurement.ts";
import type { RunPlan } from "./plan.ts";
export interface Shard {
    /** From 1. */
    index: number;
    total: number;
}
export interface ShardContent extends Shard {
    identity: Record<string, string>;
    plan: RunPlan;
    baseline: Baseline;
    /** Whether it was given a base or a file to compare with, and not just a history. */
    hasExplicitBaseline: boolean;
    /** The SHA-256 of every image of the run. */
    digests: string[];
    /** Of this shard's images only. */
    measurement: Measurement;
}
export type FoundShard = ShardContent & {
    file: string;
};
export declare function parseShard(text: string): Shard;
/** With a key, the content is sealed. */
export declare function writeShard(folder: string, content: ShardContent, key?: string): string;
/** The shards at any depth under `folders`, in the order of their indexes. */
export declare function readShards(folders: readonly string[], keys: () => Promise<string[]>): Promise<FoundShard[]>;

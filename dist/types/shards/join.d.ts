import type { Item } from "../dataset/dataset.ts";
import type { Measurement } from "../measure/measurement.ts";
import type { FoundShard, ShardContent } from "./file.ts";
/** `shards` are complete and in order. */
export declare function joinMeasurements(shards: FoundShard[]): Measurement;
/** `shards` are in the order of their indexes. They may differ in their baselines if the merge has its own. */
export declare function assertOneRun(shards: FoundShard[], ownBaseline: boolean): void;
/** Digests of what all shards of one run have in common, by the words that an error uses for each. */
export declare function identityOf(shard: Omit<ShardContent, "identity">, items: Item[]): ShardContent["identity"];

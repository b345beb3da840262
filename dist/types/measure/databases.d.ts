import type { DatabasePlan } from "../spec/databases.ts";
import type { Pool } from "../workers/pool.ts";
import type { MeasuredHasher, MeasuredLookup } from "./measurement.ts";
/** A database whose file has been found. */
export type LocatedDatabase = DatabasePlan & {
    file: string;
};
/** `all` are the ids of the images that the whole run looks up, unless declined. Gives nothing if this shard has none of them. */
export declare function lookUpImages({ file, path: label, column, idColumn }: LocatedDatabase, hasher: MeasuredHasher, all: number[], { pool, withIds }: {
    pool: Pool;
    withIds: boolean;
}): Promise<MeasuredLookup | undefined>;
/** Joins the shards' lookups of one hasher. */
export declare function joinLookups(shards: MeasuredHasher[]): MeasuredHasher["lookups"];

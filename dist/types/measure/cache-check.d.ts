import { type Item } from "../dataset/dataset.ts";
import { type MeasureContext } from "./item.ts";
import type { CacheUse } from "./measurement.ts";
/** Gives a result for each hasher instance. Clears stale buckets, and limits the others to the entries seen here. */
export declare function checkCache(context: MeasureContext, items: Item[]): Promise<CacheUse[]>;

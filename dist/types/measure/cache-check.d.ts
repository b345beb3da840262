import { type Item } from "../dataset/dataset.ts";
import { type MeasureContext } from "./item.ts";
import type { CacheUse } from "./measurement.ts";
/** Gives a result for each hasher instance. Afterwards the buckets of own code give only entries that were checked here. */
export declare function checkCache(context: MeasureContext, items: Item[]): Promise<CacheUse[]>;

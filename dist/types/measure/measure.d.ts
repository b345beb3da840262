import { type Item } from "../dataset/dataset.ts";
import type { Pool, PoolOptions } from "../workers/pool.ts";
import { type ThumbnailCollector } from "./item.ts";
import type { Measurement } from "./measurement.ts";
import { type MeasureJob } from "./work.ts";
export interface MeasureOptions extends PoolOptions {
    /** `false` neither reads nor writes the cache. */
    cache?: boolean;
    /** Called as images, original or edited, are done. */
    onProgress?: (done: number, total: number) => void;
}
/** Hashes the items and their edited copies. A job that the cache covers gives the pool no task. */
export declare function measure(job: MeasureJob, items: Item[], pool: Pool, { cache, onProgress, log, thumbnails }: MeasureOptions & {
    thumbnails?: ThumbnailCollector;
}): Promise<Measurement>;

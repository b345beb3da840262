import type { CacheBucket } from "../cache/buckets.ts";
import { type Item } from "../dataset/dataset.ts";
import type { Hash } from "../metrics/index.ts";
import type { Pool } from "../workers/pool.ts";
import type { Thumbnail } from "../workers/tasks/thumbnail.ts";
import type { ItemHashes, MeasuredItem } from "./measurement.ts";
import type { PixelSettings, PlannedVariant, WorkPlan } from "./work.ts";
/** Receives thumbnails that workers make while they have an image's pixels in memory anyway. */
export interface ThumbnailCollector {
    wants(image: {
        path: string;
        sha256: string;
    }, variant: PlannedVariant): boolean;
    keep(sha256: string, variant: PlannedVariant, thumbnail: Thumbnail): void;
}
/** What all items of one job share. */
export interface MeasureContext {
    settings: PixelSettings;
    work: WorkPlan;
    /** For each hasher instance, its part of the cache. */
    buckets: (CacheBucket | undefined)[];
    pool: Pool;
    thumbnails?: ThumbnailCollector;
    unreadable: {
        name: string;
        reason: string;
    }[];
    advance(images: number): void;
}
export interface ItemResult {
    item: MeasuredItem;
    /** For each hasher instance. */
    hashes: ItemHashes[];
}
/** Splits the item's variants over at most `parts` tasks. Gives nothing once any file of the run proves unreadable. */
export declare function measureItem(context: MeasureContext, item: Item, parts: number): Promise<ItemResult | undefined>;
/**
 * Runs one worker task for each list of variants. Adds the hashes to `known`, by instance and variant key, and the keys
 * of the variants that leave the pixels as they are to `unchanged`.
 */
export declare function computeHashes(context: MeasureContext, item: Item & {
    sha256: string;
}, tasks: PlannedVariant[][], known: Map<string, Hash>[], unchanged: Set<string>): Promise<{
    pixels: string;
    remark?: string;
} | undefined>;

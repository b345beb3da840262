import type { ImageFile } from "../dataset/files.ts";
import type { ThumbnailCollector } from "../measure/item.ts";
import type { PixelSettings, PlannedVariant } from "../measure/work.ts";
import type { Pool } from "../workers/pool.ts";
import type { Thumbnail } from "../workers/tasks/thumbnail.ts";
export interface ThumbnailStore extends ThumbnailCollector {
    /** Gives the pool a task only for the thumbnails that are neither in memory nor cached. */
    get(image: ImageFile & {
        sha256: string;
    }, variants: PlannedVariant[]): Promise<Thumbnail[]>;
    /** Writes the new thumbnails to the cache. */
    save(): void;
}
/** `featured` are the paths of the fixtures that get a thumbnail of every edit during the measuring. */
export declare function openThumbnailStore(settings: PixelSettings, featured: ReadonlySet<string>, pool: Pool, cache?: boolean): ThumbnailStore;

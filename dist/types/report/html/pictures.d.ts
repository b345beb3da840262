import type { Item } from "../../dataset/dataset.ts";
import type { MeasuredItem } from "../../measure/measurement.ts";
import type { Results } from "../../results/results.ts";
import type { Spec } from "../../spec/spec.ts";
import { type ThumbnailStore } from "../../thumbnails/store.ts";
import type { Pool } from "../../workers/pool.ts";
import { type Pictures, type View } from "./view.ts";
/** Where a report's pictures come from. */
export interface PictureSource {
    spec: Spec;
    items: Item[];
    thumbnails: ThumbnailStore;
    /** Set if this process has just measured the items. Otherwise their files are read to see whether they have changed. */
    measured?: MeasuredItem[];
}
export declare function openPictureSource(spec: Spec, items: Item[], pool: Pool, cache?: boolean): PictureSource;
/** Makes the pictures, with notes on any that are missing. `unlimited` lifts the budget, but not the size limit. */
export declare function picturesFor(view: View, results: Results, source: PictureSource, unlimited?: boolean): Promise<Pictures>;

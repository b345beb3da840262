import type { PlannedImage } from "../spec/images.ts";
import { type Bench } from "./fixture.ts";
export interface CacheCheck {
    /** The hashes of own code that this run takes from the cache. */
    cached: number;
    /** Those of them that were computed again. */
    rechecked: number;
    /** One that came out differently, for which all were discarded. `case` is empty for an original. */
    stale?: {
        path: string;
        case: string;
    };
}
/** By unit. From then on, the bench's shelves give only entries of own code that this check has covered. */
export declare function checkCache(bench: Bench, images: PlannedImage[], jobs: number): Promise<CacheCheck[]>;

import type { Hash } from "../results/hash.ts";
import type { PlannedImage } from "../spec/images.ts";
import { type CacheCheck } from "./cache-check.ts";
import { type Controls } from "./controls.ts";
import { type PoolOptions } from "./pool.ts";
import type { Studio } from "./studio.ts";
import { type Order } from "./work.ts";
/** All that one image gave. It does not depend on any other image. */
export interface Row extends Omit<PlannedImage, "file" | "sampled"> {
    sha256: string;
    /** Equal for two files that decode to the same picture. */
    pixels: string;
    remark?: string;
    /** The indexes of the cases that left its pixels as they were. */
    unchanged: number[];
    /** In the order of the hashers. The lists follow `Measured.cases`, and have NaN or nothing for a case that is not the hasher's. */
    hashers: {
        original: Hash;
        similarities: number[];
        copies?: (Hash | undefined)[];
    }[];
}
/** What a run found out about a hasher besides its hashes. */
export interface HasherFacts {
    fingerprint: string;
    /** Only for today's own hashers. */
    controls?: Controls;
    /** Absent for a hasher that was computed together with an earlier one. */
    cache?: CacheCheck;
}
export interface Measured {
    hashers: HasherFacts[];
    cases: {
        id: string;
        signature: string;
    }[];
    /** In fixture order. */
    rows: Row[];
}
export interface MeasureOptions extends PoolOptions {
    /** `false` neither reads nor writes the cache. */
    cache?: boolean;
    /** Called as images, original or edited, are done. */
    onProgress?: (done: number, total: number) => void;
}
/** A `studio` gets the thumbnails that it wants, and then the workers, which it must close. */
export declare function measure(order: Order, fixtures: PlannedImage[], options: MeasureOptions & {
    studio?: Studio;
}): Promise<Measured>;

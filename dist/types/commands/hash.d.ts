import type { DecodeMode } from "../media/image.ts";
import type { Hash } from "../metrics/index.ts";
import type { HasherType } from "../spec/input.ts";
import { type PoolOptions } from "../workers/pool.ts";
import type { ImageInput } from "../workers/tasks/image.ts";
export interface HashOptions extends PoolOptions {
    /** A built-in hasher, or one of the spec's. By default the spec's only hasher, or `pdq` without a spec. */
    hasher?: HasherType | (string & {});
    /** The spec's file. A name that is not built in is looked up in `hashproof.yml`. */
    spec?: string;
    /** By default the spec's, or `viewer`. */
    decode?: DecodeMode;
}
export interface HashImagesOptions extends HashOptions {
    /**
     * Lets a built-in hash of up to 32 MB of JPEG, PNG and WebP files skip the workers, whose start would be most of the
     * time. That loads sharp into this process, and sets its concurrency and cache.
     */
    inProcess?: boolean;
}
/** A hasher whose workers and model stay loaded between calls. */
export interface OpenHasher {
    /** Calls may overlap; they are spread over the workers. */
    hash(image: ImageInput): Promise<Hash>;
    /** An error names every image that cannot be read. */
    hashAll(images: readonly ImageInput[]): Promise<Hash[]>;
    /** Ends the workers, which keep the program alive until then. */
    close(): Promise<void>;
}
export declare function nameOf(image: ImageInput): string;
export declare function openHasher(options?: HashOptions): Promise<OpenHasher>;
/** The hash of each image, in order. */
export declare function hashImages(images: readonly ImageInput[], options?: HashImagesOptions): Promise<Hash[]>;

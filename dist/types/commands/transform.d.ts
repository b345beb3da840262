import type { DecodeMode } from "../media/image.ts";
import type { TransformInput } from "../spec/input.ts";
import { type PoolOptions } from "../workers/pool.ts";
import type { ImageInput } from "../workers/tasks/image.ts";
export interface TransformOptions extends Pick<PoolOptions, "log"> {
    /** With the spec's seed, a random transform gives the very pixels that a run hashes. 0 by default. */
    seed?: number;
    decode?: DecodeMode;
}
/** Applies a transform or chain, given as in a spec or as its YAML, and writes the file `output`. */
export declare function transformImage(transform: TransformInput | (string & {}), input: ImageInput, output: string, { seed, decode, ...options }?: TransformOptions): Promise<void>;

import { type HasherSetup } from "../hashers/setup.ts";
import type { DecodeMode } from "../image/image.ts";
import type { Hash } from "../results/hash.ts";
import { type Step } from "../transforms/chain.ts";
/** An image file, by its path or its bytes. */
export type ImageInput = string | Uint8Array;
export interface ImageTask {
    input: ImageInput;
    /** What errors call it. */
    name: string;
    decode: DecodeMode;
    seed: number;
}
/** One version of a fixture, and the indexes of the hashers that want it. No steps is the original. */
export interface Variant {
    steps: Step[];
    hashers: number[];
}
export interface Hashed {
    sha256: string;
    /** Equal for two files that decode to the same picture. */
    pixels: string;
    /** For each variant, for each of its hashers. */
    hashes: Hash[][];
}
/** Not thrown, so that a run can name all such files at once. */
export interface Unreadable {
    unreadable: string;
}
export declare const tasks: {
    hash: (task: ImageTask & {
        hashers: HasherSetup[];
        variants: Variant[];
    }) => Promise<Hashed | Unreadable>;
    transform: (task: ImageTask & {
        steps: Step[];
        output: string;
    }) => Promise<{
        encoded: Uint8Array;
    } | Unreadable>;
};

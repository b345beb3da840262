import { type HasherSetup } from "../hashers/setup.ts";
import type { DecodeMode } from "../image/image.ts";
import { type Hash } from "../results/hash.ts";
import { type Step } from "../transforms/chain.ts";
import { type PairTask } from "./counts.ts";
import { type Thumbnail } from "./thumbnail.ts";
/** An image file, by its path or its bytes. */
export type ImageInput = string | Uint8Array;
export interface ImageTask {
    input: ImageInput;
    /** What errors call it. */
    name: string;
    decode: DecodeMode;
    maxSize?: number;
    seed: number;
    /** What paths in transforms are relative to. */
    folder: string;
}
/** One version of a fixture, and the indexes of the hashers that want it. No steps is the original. */
export interface Variant {
    steps: Step[];
    hashers: number[];
    /** Whether a thumbnail is wanted too. */
    pictured?: boolean;
}
export interface Hashed {
    sha256: string;
    /** Equal for two files that decode to the same picture. */
    pixels: string;
    /** What is worth a notice about the picture, as a phrase such as "of one flat colour". */
    remark?: string;
    /** For each variant, for each of its hashers. */
    hashes: Hash[][];
    /** For each variant. */
    thumbnails: (Thumbnail | undefined)[];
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
    /** Of each chain's edit, made at full size just as for hashing. */
    thumbnails: (task: ImageTask & {
        chains: Step[][];
    }) => Promise<Unreadable | {
        sha256: string;
        thumbnails: Thumbnail[];
    }>;
    /** One hash of a file as it is, without the digests that a run needs. */
    hashFile: (task: ImageTask & {
        hashers: [HasherSetup];
    }) => Promise<{
        hash: Hash;
    } | Unreadable>;
    countPairs: (task: PairTask & {
        name: string;
    }) => import("./counts.ts").PairCounts;
    transform: (task: ImageTask & {
        steps: Step[];
        output: string;
    }) => Promise<{
        encoded: Uint8Array;
    } | Unreadable>;
};

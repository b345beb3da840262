import type { HasherSetup } from "../hashers/setup.ts";
import type { Hash } from "../results/hash.ts";
import { type Step } from "../transforms/chain.ts";
import { runControls } from "./control-task.ts";
import { type PairTask } from "./counts.ts";
import { type EditTask } from "./edits.ts";
import { hashFile } from "./hashing.ts";
import { type Unreadable } from "./image-task.ts";
import { type Thumbnail } from "./thumbnail.ts";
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
    /** For each variant, whether hashers get just what they get for the original. */
    unchanged: boolean[];
}
interface HashTask extends EditTask {
    hashers: HasherSetup[];
    variants: Variant[];
}
export declare const tasks: {
    hash: (task: HashTask) => Promise<Hashed | Unreadable>;
    /** Of each chain's edit, made at full size just as for hashing. */
    thumbnails: (task: EditTask & {
        chains: Step[][];
    }) => Promise<Unreadable | {
        sha256: string;
        thumbnails: Thumbnail[];
    }>;
    hashFile: typeof hashFile;
    controls: typeof runControls;
    countPairs: (task: PairTask & {
        name: string;
    }) => import("./counts.ts").PairCounts;
    transform: (task: EditTask & {
        steps: Step[];
        output: string;
    }) => Promise<{
        encoded: Uint8Array;
    } | Unreadable>;
};
export {};

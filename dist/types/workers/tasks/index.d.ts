import type { LookupTask } from "../../databases/look-up.ts";
import type { HasherSetup } from "../../hashers/setup.ts";
import type { Hash } from "../../metrics/index.ts";
import { type PairTask } from "../../metrics/pairs.ts";
import { type Step } from "../../transforms/chain.ts";
import { runControls } from "./controls.ts";
import { type EditTask } from "./edits.ts";
import { hashFile } from "./hashing.ts";
import { type Unreadable } from "./image.ts";
import { type Thumbnail } from "./thumbnail.ts";
import { timeHash } from "./timing.ts";
/** One version of a fixture, and the indexes of the hashers that want it. The original has no steps. */
export interface Variant {
    steps: Step[];
    hashers: number[];
    /** Whether a thumbnail is wanted too. */
    thumbnail?: boolean;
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
    /** For each variant, whether hashers get exactly the same input as for the original. */
    unchanged: boolean[];
}
interface HashTask extends EditTask {
    hashers: HasherSetup[];
    variants: Variant[];
}
export declare const tasks: {
    hash: (task: HashTask) => Promise<Hashed | Unreadable>;
    /** A thumbnail of each chain's edit. The edit is made at full size, just as for hashing. */
    thumbnails: (task: EditTask & {
        chains: Step[][];
    }) => Promise<Unreadable | {
        sha256: string;
        thumbnails: Thumbnail[];
    }>;
    hashFile: typeof hashFile;
    controls: typeof runControls;
    time: typeof timeHash;
    countPairs: (task: PairTask & {
        name: string;
    }) => import("../../metrics/pairs.ts").PairCounts;
    /** Most runs have no list, so its readers are loaded only now. */
    lookUp: (task: LookupTask & {
        name: string;
    }) => Promise<import("../../databases/look-up.ts").Lookup>;
    transform: (task: EditTask & {
        steps: Step[];
        output: string;
    }) => Promise<{
        encoded: Uint8Array;
    } | Unreadable>;
};
export {};

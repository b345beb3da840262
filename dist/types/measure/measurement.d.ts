import type { Nearest } from "../databases/list.ts";
import type { Lookup } from "../databases/look-up.ts";
import type { Item } from "../dataset/dataset.ts";
import type { Comparers } from "../metrics/comparers.ts";
import type { Hash } from "../metrics/index.ts";
import type { Timing } from "../results/cost.ts";
import type { PlannedHasher } from "../spec/hasher.ts";
import type { ControlFault } from "../workers/tasks/controls.ts";
export interface Measurement {
    cases: {
        id: string;
        signature: string;
    }[];
    /** In the order of their ids. A shard has only some of the dataset's items. */
    items: MeasuredItem[];
    hashers: MeasuredHasher[];
    /** Among shards, only the first has them. */
    timings?: Timing[];
}
export interface MeasuredItem extends Omit<Item, "file" | "sampled"> {
    sha256: string;
    /** Equal for two files that decode to the same picture. */
    pixels: string;
    remark?: string;
    /** The ids of the cases that left its pixels as they were. */
    unchangedBy: string[];
}
export interface MeasuredHasher extends Pick<PlannedHasher, "name" | "side" | "type" | "version" | "rule"> {
    fingerprint: string;
    modelBytes?: number;
    /** Present for today's hashers that run the user's own code. */
    controls?: ControlResult;
    /** Absent for a hasher that shares its hashes with an identical one before it. */
    cache?: CacheUse;
    /** For a hasher with `compare`, or a combination. */
    comparers?: Comparers;
    /** For a combination, its members' names. */
    members?: string[];
    /** By item id. */
    hashes: Map<number, ItemHashes>;
    /** By the name of each of the spec's `databases` that this hasher searched. */
    lookups?: Map<string, MeasuredLookup>;
}
export interface MeasuredLookup extends Omit<Lookup, "nearest"> {
    /** By item id. */
    nearest: Map<number, Nearest>;
}
/** The lists follow `Measurement.cases`. They hold NaN or nothing for a case that is not the hasher's. */
export interface ItemHashes {
    original: Hash;
    similarities: number[];
    /** The indexes of the cases whose copy the hasher declined, if there are any. */
    declinedCopies?: number[];
    /** Only for sampled fixtures. */
    copies?: (Hash | undefined)[];
}
export interface ControlResult {
    fault?: ControlFault;
}
export interface CacheUse {
    /** How many hashes of the user's own code the run took from the cache. */
    cached: number;
    /** How many of those it computed again. */
    rechecked: number;
    /** A hash that came out differently, after which all were discarded. `case` is empty for an original. */
    stale?: {
        path: string;
        case: string;
    };
}

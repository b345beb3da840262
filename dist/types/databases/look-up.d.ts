import { type Hash } from "../metrics/index.ts";
import type { MatchRule } from "../metrics/match.ts";
import { type Attractor, type ListFile, type Nearest, type Repeats, type ScanAllowance } from "./list.ts";
export interface LookupTask {
    list: ListFile;
    hasher: string;
    /** At least one, and none that is declined. */
    hashes: Hash[];
    rule: MatchRule;
    allowance: ScanAllowance;
    /** How many of the entries that match the most images are wanted. */
    attractors: number;
    /** `false` leaves the list's ids unread. */
    ids: boolean;
    threads: number;
}
/** Entries are given by their indexes. */
export interface Lookup {
    size: number;
    repeats: Repeats;
    flat: {
        count: number;
        examples: number[];
    };
    /** For each hash. */
    nearest: Nearest[];
    /** Entries and how many images match them, the most first. */
    attractors: Attractor[];
    /** Those of the entries above that have one. */
    ids: Map<number, string>;
}
export declare function lookUp(task: LookupTask): Promise<Lookup>;

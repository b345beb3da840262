import type { Comparer } from "../modules/comparer.ts";
import type { Hash } from "./index.ts";
/** A hasher's function; or for a combination, those of its members. */
export type Comparers = Comparer | Comparers[] | undefined;
export declare function withComparers(hash: Hash, comparers: Comparers): Hash;
type Side = {
    name: string;
    side?: "base";
    comparers?: Comparers;
};
/** The functions for a baseline's hashes: the base's own if it was run, and else today's. */
export declare function earlierComparers(hashers: Side[], today: Side): Comparers;
export {};

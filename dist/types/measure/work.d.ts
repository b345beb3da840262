import { type HasherSetup } from "../hashers/setup.ts";
import type { Case, Spec } from "../spec/spec.ts";
import type { Variant } from "./tasks.ts";
/** What to measure: a spec, or a spec with its base's hashers added. */
export type Order = Pick<Spec, "decode" | "maxSize" | "seed" | "folder" | "hashers"> & {
    cases: Pick<Case, "id" | "steps" | "hashers">[];
};
/** A hasher that must really run. Equal hashers of an order share one. */
export interface Unit {
    setup: HasherSetup;
    fingerprint: string;
    /** Absent if its hashes must not be cached. */
    cacheKey?: string;
    ownCode: boolean;
}
/** `hashers` are indexes of units. */
export interface KeyedVariant extends Variant {
    /** The case's id, or "" for the original. */
    id: string;
    signature: string;
    key: string;
    cacheable: boolean;
    /** Whether one of its transforms is the user's own code. */
    ownCode: boolean;
}
export interface Work {
    units: Unit[];
    /** For each hasher of the order, its unit's index. */
    unitOf: number[];
    /** The original first, then each case once, however many tests name it. */
    variants: KeyedVariant[];
}
export declare function planWork(order: Order, log?: (line: string) => void): Promise<Work>;

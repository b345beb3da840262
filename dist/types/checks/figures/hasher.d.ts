import type { Relations } from "../../dataset/dataset.ts";
import type { Counts, HasherCounts } from "../../measure/counts.ts";
import type { Results } from "../../results/results.ts";
import type { Spec } from "../../spec/spec.ts";
/** The results keep the copies' hashes of this many fixtures, so that a report's grid can show the bits that flipped. */
export declare const GRID_FIXTURES = 30;
/** The entries of a spec, such as cases or pairs, that apply to a hasher. */
export declare function entriesFor<Entry extends {
    hashers: string[];
}>(name: string, entries: Entry[]): Entry[];
/** By name, the figures of today's hashers or of the base's. Both are held to the limits of today's spec. */
export declare function figuresOfSide(plan: {
    spec: Spec;
    relations: Relations;
}, counts: Counts, side: HasherCounts["side"]): Results["hashers"];

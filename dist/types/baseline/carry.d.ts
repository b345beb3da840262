import type { Rulebook } from "../judge/judge.ts";
import type { Fixture } from "../spec/fixtures.ts";
import type { BaseTree } from "./tree.ts";
export interface Carried {
    /** Today's, in the commit's tree, with the hashers of which the commit has an older version. */
    spec: Rulebook;
    /** The files that were copied in, from the root. */
    files: string[];
}
/** Nothing if the commit holds no earlier version of any hasher, which makes this a first run. */
export declare function carrySpec(today: Rulebook, images: Fixture[], tree: BaseTree): Promise<Carried | undefined>;

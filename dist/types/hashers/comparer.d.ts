import type { Comparer } from "../modules/comparer.ts";
import type { HasherSetup } from "./setup.ts";
/** The hasher's `compare` function, if it has one. */
export declare function comparerOf({ options, folder, env }: HasherSetup): Promise<Comparer | undefined>;

import * as Type from "typebox/type";
import type { Hasher, OptionProblem } from "../hashers/define.ts";
import { type HasherSetup } from "../hashers/setup.ts";
import type { StatedRule } from "../metrics/match.ts";
import { type Source } from "./source.ts";
export interface PlannedHasher extends HasherSetup {
    rule: StatedRule;
    version?: string;
}
/** A whole entry of `hashers`: the type, its options and the common keys. */
export declare function entrySchema({ type, options, members }: Hasher): Type.TSchema;
/** Returns the one hasher that the entry defines, or none if a mistake prevents that. */
export declare function readHasher(source: Source, folder: string, name: string, entry: unknown): PlannedHasher[];
export declare function missingFilesOf(setup: HasherSetup): OptionProblem[];

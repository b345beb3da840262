import * as Type from "typebox/type";
import type { Hasher, Mistake } from "../hashers/define.ts";
import { type HasherSetup } from "../hashers/setup.ts";
import type { Source } from "./source.ts";
export interface PlannedHasher extends HasherSetup {
    threshold: number;
    version?: string;
}
/** A whole entry of `hashers`: the type, its options and the common keys. */
export declare function entrySchema({ type, options }: Hasher): Type.TSchema;
export declare function readHasher(source: Source, folder: string, name: string, entry: unknown): PlannedHasher | undefined;
export declare function missingFilesOf(setup: HasherSetup): Mistake[];

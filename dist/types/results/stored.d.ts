import type * as Type from "typebox/type";
import { type Hash } from "./hash.ts";
import { type HasherResult, type Results } from "./results.ts";
/** Reads a JSON file of ours as untrusted data. `what` names its kind in errors. */
export declare function readStored<Schema extends Type.TObject>(file: string, schema: Schema, what: string): Promise<Type.Static<Schema>>;
/** Reads and checks a `results.json`. */
export declare function readResults(file: string): Promise<Results>;
/** Checks what a schema cannot: that the parts agree. `file` names them in errors. */
export declare function checkResults(results: Results, file: string): Results;
export declare function storedHashes({ metric, length, originals, orientations }: HasherResult): Hash[];

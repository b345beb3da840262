import type * as Type from "typebox/type";
import { type Hash } from "./hash.ts";
import { type HasherResult, type Results } from "./results.ts";
/** Reads a JSON file of ours as untrusted data. `what` names its kind in errors. */
export declare function readStored<Schema extends Type.TObject>(file: string, schema: Schema, what: string): Promise<Type.Static<Schema>>;
/** How untrusted data fails its schema, if it does. */
export declare function schemaFault(schema: Type.TSchema, value: unknown): string | undefined;
/** Reads and checks a `results.json`. */
export declare function readResults(file: string): Promise<Results>;
/** Checks what a schema cannot: that the parts agree. `file` names them in errors. */
export declare function checkResults(results: Results, file: string): Results;
type WithHashes = Pick<HasherResult, "metric" | "length" | "originals" | "orientations">;
export declare function hasWholeHashes(hasher: WithHashes): boolean;
export declare function storedHashes({ metric, length, originals, orientations }: WithHashes): Hash[];
export {};

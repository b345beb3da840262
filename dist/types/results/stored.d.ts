import type * as Type from "typebox/type";
import { HashproofError } from "../support/errors.ts";
/** Reads one of hashproof's JSON files as untrusted data. `what` names its kind in errors. */
export declare function readStored<Schema extends Type.TObject>(file: string, schema: Schema, what: string): Promise<Type.Static<Schema>>;
/** Validates untrusted data against a schema. Returns the error text, or undefined if the data is valid. */
export declare function schemaFault(schema: Type.TSchema, value: unknown): string | undefined;
export declare function unreadable(file: string, what: string, reason: string): HashproofError;

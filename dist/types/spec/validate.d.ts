import type * as Type from "typebox/type";
import type { Path, Source } from "./source.ts";
/** Checks the value at `path`, fills in its defaults, and reports each mistake in the user's terms. */
export declare function validate<Schema extends Type.TSchema>(source: Source, path: Path, schema: Schema, value: unknown): value is Type.Static<Schema>;
/** YAML on one line. */
export declare function flow(value: unknown): string;
interface SchemaFacts {
    type?: string | string[];
    description?: string;
    examples?: unknown[];
    default?: unknown;
    enum?: unknown[];
    minimum?: number;
    maximum?: number;
    exclusiveMinimum?: number;
    exclusiveMaximum?: number;
    minItems?: number;
    maxItems?: number;
    oneOf?: {
        required: string[];
    }[];
}
/** The range of a number in words. */
export declare function rangeOf({ minimum, maximum, exclusiveMinimum, exclusiveMaximum }: SchemaFacts): string;
export {};

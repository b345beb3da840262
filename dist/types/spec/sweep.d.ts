import type * as Type from "typebox/type";
export declare const takesWholeNumber: (schema: Type.TSchema) => boolean;
export declare const takesNumber: (schema: Type.TSchema) => boolean;
/** A parameter that is itself a list is swept by a list of lists. */
export declare function isSweep(schema: Type.TSchema, value: unknown): value is unknown[];
/** The schema of a transform's parameters, where each may also be a list of values, and a number may be a range. */
export declare const sweepable: ((params: Type.TObject) => Type.TSchema) & {
    cache: import("es-toolkit").MemoizeCache<any, Type.TSchema>;
};

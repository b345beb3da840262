import type * as Type from "typebox/type";
/** A numeric parameter from its weak end to its strong one. */
export interface Range {
    from: number;
    to: number;
    steps?: number;
}
/** The schema of a range. `end` is the schema of a single value of the parameter. */
export declare function rangeSchema(end: object): Type.TSchema;
export declare function isWithin({ from, to }: Range, value: number): boolean;
/** The values to measure, from weak to strong. Both ends are among them, and so is `wanted` if it lies between. */
export declare function pointsOf(range: Range, whole: boolean, wanted?: number): number[];

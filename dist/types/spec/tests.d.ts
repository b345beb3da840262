import { type Expectation } from "../results/results.ts";
import { type Step } from "../transforms/chain.ts";
import type { Outline } from "./schema.ts";
import { type Path, type Source } from "./source.ts";
export interface Limit {
    expect: Expectation;
    limit: number;
    line: number;
}
/** A case's place in a range. The cases of one curve follow one another, from weak to strong. */
export interface CurvePoint {
    /** The same whatever the range's ends and steps, such as `rotate(degrees=*)`. */
    id: string;
    parameter: string;
    value: number;
    /** What follows the value in text, such as "°" or " px". */
    unit?: string;
    /** The `holds-to` limit, which is always the value of one of the curve's points. */
    holdsTo?: {
        limit: number;
        line: number;
    };
    /** The share of copies that must match for a point to hold. Set only together with `holdsTo`. */
    matchRate?: number;
}
/** One chain of transforms with one value for each parameter. */
export interface Case {
    id: string;
    test?: string;
    /** How a report names it to a reader. */
    label: string;
    /** The preset that the case came from. */
    preset?: string;
    steps: Step[];
    /** The names of the hashers that the case applies to. */
    hashers: string[];
    limits: Limit[];
    curve?: CurvePoint;
}
export type Test = Outline["tests"][number];
/** `known` names the spec's hashers. */
export declare function readTest(source: Source, folder: string, path: Path, test: Test, known: string[]): Case[];

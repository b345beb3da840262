import type { Step } from "../transforms/chain.ts";
import { type Range } from "./range.ts";
import type { Path, Source } from "./source.ts";
export declare const MAX_CASES = 20000;
export interface Chains {
    /** The steps of each case; none after a mistake. Earlier parameters vary more slowly. */
    chains: Step[][];
    /** `link` is the index of the step that holds it. */
    range?: Range & {
        link: number;
        parameter: string;
    };
}
/** A test's `transform`. A range in it takes in the value `wanted`. */
export declare function readTransform(source: Source, folder: string, path: Path, value: unknown, wanted?: unknown): Chains;
export declare function isMapping(value: unknown): value is Record<string, unknown>;
export declare function tooManyCases(total: number): string;

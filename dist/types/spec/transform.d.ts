import type { Step } from "../transforms/chain.ts";
import { type Range } from "./range.ts";
import { type Path, type Source } from "./source.ts";
export declare const MAX_CASES = 20000;
export interface Chains {
    /** The steps of each case; none after a mistake. Earlier parameters vary more slowly. */
    chains: Step[][];
    /** The range, if the chain has one. `stepIndex` is the index of the step that contains it. */
    range?: Range & {
        stepIndex: number;
        parameter: string;
    };
}
/** Reads a test's `transform`. If it has a range, `wanted` is included among the range's values. */
export declare function readTransform(source: Source, folder: string, path: Path, value: unknown, wanted?: unknown): Chains;
export declare function tooManyCases(total: number): string;

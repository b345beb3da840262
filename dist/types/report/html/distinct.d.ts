import type { CheckOutcome } from "../../results/checks.ts";
import type { HasherResult } from "../../results/results.ts";
import type { DistinctView, Example, HasherView } from "./view.ts";
export declare function pairExample(pair: {
    a: string;
    b: string;
    similarity: number;
    case?: string;
}): Example;
export declare function distinctOf(name: string, hasher: HasherResult, outcome: CheckOutcome): DistinctView | undefined;
/** The spec's `pairs`, the failed ones first. */
export declare function listedOf({ pairs }: HasherResult): HasherView["listed"];

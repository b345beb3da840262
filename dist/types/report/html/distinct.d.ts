import type { CheckOutcome } from "../../results/checks.ts";
import type { HasherResult } from "../../results/results.ts";
import type { DistinctView, HasherView } from "./view.ts";
export declare function distinctOf(name: string, hasher: HasherResult, outcome: CheckOutcome): DistinctView | undefined;
/** The spec's `pairs`, the failed ones first. */
export declare function listedOf({ pairs }: HasherResult): HasherView["listed"];

import type { HasherResult, Results } from "../../results/results.ts";
import type { DistinctView, HasherView } from "./view.ts";
export declare function distinctOf(results: Results, name: string, hasher: HasherResult): DistinctView | undefined;
/** The spec's `pairs`, the failed ones first. */
export declare function listedOf({ pairs }: HasherResult): HasherView["listed"];

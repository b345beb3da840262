import { type Step } from "../transforms/chain.ts";
import { type HashFunction } from "./define.ts";
/** As the spec's reader leaves them among a hasher's options. The view `none` has no steps. */
export interface ViewOptions {
    preprocess?: Step[];
    views?: Step[][];
}
export declare function withViews(hash: HashFunction, { preprocess, views }: ViewOptions): HashFunction;
/** The two keys as a reader knows them, such as `trim` and `none, crop(amount=0.1)`. */
export declare function describeViews({ preprocess, views }: ViewOptions): Partial<Record<keyof ViewOptions, string>>;
/** For the fingerprint: these change when a transform starts to give other pixels. */
export declare function viewRevisions({ preprocess, views }: ViewOptions): number[];

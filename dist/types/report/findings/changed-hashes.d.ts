import type { Comparison } from "../../results/comparison.ts";
import type { Effect } from "./define.ts";
export declare const changedHashes: Effect;
/** A new model changes nearly every hash. A change to a few is more likely a fault that only some images meet. */
export declare const changedFew: ({ fixtures, compatibility }: Comparison) => boolean;

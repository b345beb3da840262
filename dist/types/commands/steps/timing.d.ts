import type { Item } from "../../dataset/dataset.ts";
import type { Timing } from "../../results/cost.ts";
import type { Pool } from "../../workers/pool.ts";
import type { TimedPair, TimedSide } from "./timing-pairs.ts";
export interface TimingContext {
    images: Item[];
    pool: Pool;
    /** The spec's `max-slowdown`. */
    limit?: number;
}
/** A few times of today's hasher, from before a base's `setup` can replace what it runs. None if the hasher fails. */
export declare function timeAlone(side: TimedSide, context: TimingContext): Promise<number[]>;
/** `alone` is from `timeAlone`. A hasher that fails here has already been measured, so the run goes on. */
export declare function timePair(pair: TimedPair, context: TimingContext, alone?: number[]): Promise<Timing>;

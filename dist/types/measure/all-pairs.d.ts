import { type PairCounts, type PairTask } from "../metrics/pairs.ts";
import type { Pool } from "../workers/pool.ts";
/** Counts all pairs of a task's hashes, in this process or, if there are many, in the pool. */
export declare function countAllPairs(task: PairTask, pool: Pool): Promise<PairCounts>;

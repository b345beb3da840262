import { type PairCounts, type PairTask } from "./counts.ts";
import type { Row } from "./measure.ts";
import { type PoolOptions } from "./pool.ts";
import type { Population } from "./population.ts";
/** One for each hasher, over the population's members. */
export declare function pairTasks(rows: Row[], { members, itemOf }: Population, thresholds: number[]): PairTask[];
export declare function countAllPairs(task: PairTask, options: PoolOptions): Promise<PairCounts>;

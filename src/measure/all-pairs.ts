import { range } from "es-toolkit";
import { metricOf } from "../metrics/index.ts";
import { countPairs, joinCounts, type PairCounts, type PairTask } from "../metrics/pairs.ts";
import type { Pool } from "../workers/pool.ts";

/** Comparison steps. Past about a third of a second of counting, sharing the work between workers pays. */
const WORTH_SHARING = 1e9;

/** Counts all pairs of a task's hashes, in this process or, if there are many, in the pool. */
export async function countAllPairs(task: PairTask, pool: Pool): Promise<PairCounts> {
  const { jobs } = pool;
  if (task.hashes.length === 0) return countPairs(task);
  const { lengthOf, scan } = metricOf(task.hashes[0]!);
  const steps = (task.hashes.length ** 2 / 2) * (lengthOf(task.hashes[0]!) / (scan?.valuesPerStep ?? 1));
  if (jobs === 1 || steps < WORTH_SHARING) return countPairs(task);
  const countPart = (index: number) =>
    pool.run("countPairs", { ...task, name: "the pairs of images", part: { index, of: jobs } });
  return joinCounts(await Promise.all(range(jobs).map(countPart)));
}

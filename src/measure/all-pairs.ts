import type { Population } from "../dataset/groups.ts";
import { assertComparable, type Hash, isEmbedding, lengthOf } from "../metrics/hash.ts";
import { countPairs, joinCounts, type PairCounts, type PairTask } from "../metrics/pairs.ts";
import { jobsOf, type PoolOptions, withPool } from "../workers/pool.ts";
import type { Row } from "./measure.ts";

/** One for each hasher, over the population's members. */
export function pairTasks(rows: Row[], { members, itemOf }: Population, thresholds: number[]): PairTask[] {
  return thresholds.map((threshold, hasher) => {
    for (const row of rows) assertComparable(rows[0]!.hashers[hasher]!.original, row.hashers[hasher]!.original);
    return {
      hashes: members.map((row) => rows[row]!.hashers[hasher]!.original),
      threshold,
      items: members.map((row) => itemOf[row]!),
    };
  });
}

/** Past about a third of a second of counting, starting workers pays. */
const WORDS_WORTH_SHARING = 1e9;

export async function countAllPairs(task: PairTask, options: PoolOptions): Promise<PairCounts> {
  const jobs = jobsOf(options);
  const [first] = task.hashes as [Hash];
  const words = (task.hashes.length ** 2 / 2) * (lengthOf(first) / (isEmbedding(first) ? 8 : 64));
  if (jobs === 1 || words < WORDS_WORTH_SHARING) return countPairs(task);
  const parts = Array.from({ length: jobs }, (_, index) => ({
    ...task,
    name: "the pairs of images",
    part: { index, of: jobs },
  }));
  return withPool(options, async (pool) =>
    joinCounts(await Promise.all(parts.map((part) => pool.run("countPairs", part)))),
  );
}

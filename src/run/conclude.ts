import { judge, type Trial } from "../judge/judge.ts";
import { countAllPairs, pairTasks } from "../measure/all-pairs.ts";
import { assemble } from "../measure/assemble.ts";
import type { Measured } from "../measure/measure.ts";
import type { PoolOptions } from "../measure/pool.ts";
import { populationOf } from "../measure/population.ts";
import type { Acceptable } from "../results/kinds.ts";
import type { Results } from "../results/results.ts";
import { orderOf } from "./order.ts";
import { writeScores } from "./scores.ts";

export interface ConcludeOptions extends PoolOptions {
  /** Kinds of difference from the baseline that do not fail the run. */
  accept?: readonly Acceptable[];
  /** A CSV file for every score, all pairs included. */
  scores?: string;
}

/** Counts across all images, and judges. `measured` has a row for each of the prepared images, in their order. */
export async function conclude(
  trial: Trial,
  measured: Measured,
  { accept, scores, jobs, log }: ConcludeOptions,
): Promise<Results> {
  const thresholds = orderOf(trial).hashers.map(({ threshold }) => threshold);
  const population = populationOf(measured.rows, trial.relations?.same ?? []);
  const counts = [];
  for (const task of pairTasks(measured.rows, population, thresholds))
    counts.push(await countAllPairs(task, { jobs, log }));
  const measurement = assemble(measured, population, counts);
  const results = judge(trial, measurement, accept);
  if (scores !== undefined)
    writeScores(
      scores,
      trial.spec.hashers.map(({ name }) => name),
      results,
      measurement,
    );
  return results;
}

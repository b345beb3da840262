import { judge, type Trial } from "../../checks/evaluate.ts";
import { populationOf } from "../../dataset/groups.ts";
import { countAllPairs, pairTasks } from "../../measure/all-pairs.ts";
import type { Measured } from "../../measure/measure.ts";
import { assemble } from "../../measure/pair-counts.ts";
import { writeScores } from "../../report/scores.ts";
import type { Acceptable } from "../../results/kinds.ts";
import type { Results } from "../../results/results.ts";
import type { PoolOptions } from "../../workers/pool.ts";
import { orderOf } from "./measure.ts";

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

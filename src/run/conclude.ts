import { judge, type Trial } from "../judge/judge.ts";
import { assemble } from "../measure/assemble.ts";
import type { Measured } from "../measure/measure.ts";
import type { PoolOptions } from "../measure/pool.ts";
import type { Acceptable } from "../results/kinds.ts";
import type { Results } from "../results/results.ts";
import { orderOf } from "./order.ts";

export interface ConcludeOptions extends PoolOptions {
  /** Kinds of difference from the baseline that do not fail the run. */
  accept?: readonly Acceptable[];
}

/** Counts across all images, and judges. `measured` has a row for each of the prepared images, in their order. */
export async function conclude(trial: Trial, measured: Measured, { accept }: ConcludeOptions): Promise<Results> {
  return judge(
    trial,
    assemble(
      measured,
      orderOf(trial).hashers.map(({ threshold }) => threshold),
    ),
    accept,
  );
}

// Step 3 of a run: count across all images, compute the figures, and apply the checks.

import type { Baseline } from "../../baseline/baseline.ts";
import { earlierRunOf } from "../../baseline/earlier-run.ts";
import { applyChecks, assertBaselineOverlaps, computeFigures } from "../../checks/evaluate.ts";
import { groupItems } from "../../dataset/groups.ts";
import { countAllPairs } from "../../measure/all-pairs.ts";
import { completeMeasurement } from "../../measure/complete.ts";
import { type Counts, countsOf, pairTasks } from "../../measure/counts.ts";
import type { Measurement } from "../../measure/measurement.ts";
import { scoreSharedImages } from "../../measure/shared-images.ts";
import { privateError } from "../../privacy/filter.ts";
import { sealResults } from "../../privacy/sealed.ts";
import { writeScores } from "../../report/scores.ts";
import type { Acceptable } from "../../results/acceptable.ts";
import type { Results } from "../../results/results.ts";
import type { RunPlan } from "../../shards/plan.ts";
import { partsOf } from "../../support/errors.ts";
import type { Pool } from "../../workers/pool.ts";
import { compareSnapshot, updateSnapshot } from "./snapshot.ts";

export interface CheckOptions {
  accept: readonly Acceptable[];
  /** Needed only where something is sealed. */
  keys: string[];
  update?: boolean;
  scores?: string;
}

/** `measured` has all the run's items. */
export async function checkRun(
  plan: RunPlan,
  baseline: Baseline,
  measured: Measurement,
  pool: Pool,
  options: CheckOptions,
): Promise<Results> {
  const planned = [...plan.spec.hashers, ...(baseline.kind === "live" ? baseline.hashers : [])];
  try {
    const measurement = completeMeasurement(measured, planned);
    const grouping = groupItems(measurement.items, plan.relations.same);
    const pairCounts = [];
    for (const task of pairTasks(measurement, grouping)) pairCounts.push(await countAllPairs(task, pool));
    return checkCounts(plan, baseline, countsOf(measurement, grouping, pairCounts, plan.relations.datasets), options);
  } catch (error) {
    // A user's `compare` function runs here, and its error may quote an answer.
    throw plan.spec.private && partsOf(error).some((part) => typeof part !== "string" && part.kind === "answer")
      ? privateError(error, [])
      : error;
  }
}

/** The results of a private run come back sealed. */
export function checkCounts(plan: RunPlan, baseline: Baseline, counts: Counts, options: CheckOptions): Results {
  const { accept, keys, update, scores } = options;
  const earlier = earlierRunOf(baseline, plan, counts);
  const { datasets } = plan.relations;
  const shared = datasets && scoreSharedImages(datasets, counts, earlier?.hashers, plan.spec.regression.against);
  const input = computeFigures(plan, counts, earlier, shared);
  if (baseline.kind !== "none" && !baseline.isOwnSnapshot && !accept.includes("loosened"))
    assertBaselineOverlaps(input.figures);
  if (scores !== undefined) writeScores(scores, input.figures, counts, datasets);
  const snapshot = plan.snapshot ? (update ? updateSnapshot : compareSnapshot)(input.figures, plan, keys) : {};

  const figures = { ...input.figures, ...snapshot.figures };
  const results = applyChecks({ ...input, figures, snapshotProblem: snapshot.problem }, accept, {
    notices: [...(baseline.kind === "none" ? baseline.notices : []), ...plan.notices, ...(snapshot.notices ?? [])],
    caveats: baseline.kind === "live" ? baseline.caveats : [],
    source: earlier?.source,
  });
  return plan.spec.private ? sealResults(results, keys[0]!) : results;
}

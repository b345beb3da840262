import { parseAccept } from "../checks/accept.ts";
import type { MeasureOptions } from "../measure/measure.ts";
import { openPictureSource } from "../report/html/pictures.ts";
import { ACCEPTABLE, type Acceptable } from "../results/acceptable.ts";
import type { Results } from "../results/results.ts";
import { markUnfinished } from "../results/unfinished.ts";
import { withScratch } from "../support/scratch.ts";
import { withPool } from "../workers/pool.ts";
import { measureRun, poolOptionsFor } from "./steps/measure.ts";
import { findKeysAndUnseal, type PlanOptions, planRun } from "./steps/plan.ts";
import { writeReports } from "./steps/report.ts";
export interface RunOptions extends PlanOptions, MeasureOptions {
  /** Kinds of difference from the baseline that do not fail the run. */
  accept?: readonly Acceptable[];
  /** A CSV file for every score, all pairs included. */
  scores?: string;
  /** `false` leaves the pictures out of report.html. */
  pictures?: boolean;
}

/** Runs a spec. A failed check is in the results; a run that cannot be done throws a `HashproofError`. */
export async function run(options: RunOptions = {}): Promise<Results> {
  markUnfinished(options.out);
  const accepted = parseAccept(options.accept ?? []);
  return withScratch(async (scratch) => {
    // 1. Plan. A sealed baseline is decrypted here, so that a wrong key fails before the measuring.
    const planned = await planRun(options, scratch);
    const { plan, items } = planned;
    // Updating the snapshot accepts how the run differs from it. Any other baseline still gates.
    const replacesBaseline = options.update && "source" in planned.baseline && planned.baseline.isOwnSnapshot;
    const accept = replacesBaseline ? ACCEPTABLE : accepted;
    const { keys, baseline: found } = await findKeysAndUnseal(planned, accept, options);

    return withPool(poolOptionsFor(plan.spec, options), async (pool) => {
      // 2. Measure. The statistics take a while to load, so they are loaded meanwhile.
      const checking = import("./steps/check.ts");
      const wantsPictures = options.out !== undefined && options.pictures !== false && !plan.spec.private;
      const source = wantsPictures ? openPictureSource(plan.spec, items, pool, options.cache) : undefined;
      const measuring = { ...options, thumbnails: source?.thumbnails };
      const { measurement, baseline } = await measureRun({ ...planned, baseline: found }, pool, measuring);

      if (!source) await pool.stopWorkers();

      // 3. Check.
      const results = await (await checking).checkRun(plan, baseline, measurement, pool, { ...options, accept, keys });

      // 4. Report.
      const pictureSource = source && { ...source, measured: measurement.items };
      if (options.out !== undefined) await writeReports(results, options.out, { ...options, pictureSource });
      return results;
    });
  });
}

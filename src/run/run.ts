import { mkdir } from "node:fs/promises";
import type { MeasureOptions } from "../measure/measure.ts";
import type { Results } from "../results/results.ts";
import { parseAccept } from "./accept.ts";
import { type ConcludeOptions, conclude } from "./conclude.ts";
import { measureTrial } from "./order.ts";
import { type PrepareOptions, prepare } from "./prepare.ts";
import { withScratch } from "./scratch.ts";
import { writeReports } from "./write.ts";

export interface RunOptions extends PrepareOptions, MeasureOptions, ConcludeOptions {
  /** A folder for the reports. Without it nothing is written. */
  out?: string;
}

/** Runs a spec. A failed check is in the results; a run that cannot be done throws a `HashproofError`. */
export async function run(options: RunOptions = {}): Promise<Results> {
  const accept = parseAccept(options.accept ?? []);
  return withScratch(async (scratch) => {
    const { trial, images } = await prepare(options, scratch);
    // Before the work, so that a folder that cannot be made does not cost a whole run.
    if (options.out !== undefined) await mkdir(options.out, { recursive: true });
    const measured = await measureTrial(trial, images, options);
    const results = await conclude(trial, measured, { ...options, accept });
    if (options.out !== undefined) await writeReports(results, options.out);
    return results;
  });
}

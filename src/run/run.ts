import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { DEFAULT_SPEC } from "../defaults.ts";
import { judge } from "../judge/judge.ts";
import { type MeasureOptions, measure } from "../measure/measure.ts";
import { renderMarkdown } from "../report/markdown.ts";
import type { Results } from "../results/results.ts";
import { readSpec } from "../spec/spec.ts";

export interface RunOptions extends MeasureOptions {
  /** The spec's file; `hashproof.yml` by default. */
  spec?: string;
  /** A folder for the reports. Without it nothing is written. */
  out?: string;
}

/** Runs a spec. A failed check is in the results; a run that cannot be done throws a `HashproofError`. */
export async function run(options: RunOptions = {}): Promise<Results> {
  const spec = await readSpec(options.spec ?? DEFAULT_SPEC);
  const { fixtures, passedOver } = await spec.findFixtures();
  // Before the work, so that a folder that cannot be made does not cost a whole run.
  if (options.out !== undefined) await mkdir(options.out, { recursive: true });
  const measurement = await measure(spec, fixtures, options);
  const results = judge(spec, measurement, passedOver);
  if (options.out !== undefined) await writeReports(results, options.out);
  return results;
}

async function writeReports(results: Results, folder: string): Promise<void> {
  const files = { "results.json": `${JSON.stringify(results)}\n`, "summary.md": renderMarkdown(results) };
  await Promise.all(
    Object.entries(files).map(([name, text]) => writeFileAtomic(join(folder, name), text, { fsync: false })),
  );
}

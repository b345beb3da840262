// Step 4 of a run: write results.json, and the file of each renderer that has one.

import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { BaselineOptions } from "../../baseline/find.ts";
import type { RenderOptions } from "../../report/define.ts";
import { renderers } from "../../report/index.ts";
import type { Results } from "../../results/results.ts";
import { markFinished } from "../../results/unfinished.ts";
import { writeAtomically } from "../../support/atomic-write.ts";
import { DEFAULT_OUT } from "../../support/defaults.ts";
import { isFolder } from "../../support/paths.ts";

/** Writes all files or none, so that the folder never holds the reports of two runs. */
export async function writeReports(results: Results, folder: string, options: RenderOptions & BaselineOptions) {
  const history = options.baseline !== undefined && isFolder(options.baseline) ? options.baseline : undefined;
  const files: [string, string][] = [["results.json", `${JSON.stringify(results)}\n`]];
  for (const { file, render } of Object.values(renderers))
    if (file) files.push([file, await render(results, { ...options, history, partOfRun: true })]);
  // The reports hold pictures and hashes, which nobody should commit by accident. Any other folder may be the user's own.
  if (basename(resolve(folder)) === DEFAULT_OUT && !existsSync(join(folder, ".gitignore")))
    files.push([".gitignore", "*\n"]);
  writeAtomically(files.map(([name, text]) => [join(folder, name), text] as const));
  markFinished(folder);
}

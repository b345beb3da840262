// Step 4 of a run: write results.json, and the file of each renderer that has one.

import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { BaselineOptions } from "../../baseline/find.ts";
import type { RenderOptions } from "../../report/define.ts";
import { renderers } from "../../report/index.ts";
import { filesOfResults, HASH_FOLDER, removeUnusedHashFiles } from "../../results/hash-files.ts";
import type { Results } from "../../results/results.ts";
import { markFinished } from "../../results/unfinished.ts";
import { writeAtomically } from "../../support/atomic-write.ts";
import { DEFAULT_OUT } from "../../support/defaults.ts";
import { isFolder } from "../../support/paths.ts";
import { quote } from "../../support/text.ts";

/** Writes all files or none, so that the folder never holds the reports of two runs. */
export async function writeReports(results: Results, folder: string, options: RenderOptions & BaselineOptions) {
  const history = options.baseline !== undefined && isFolder(options.baseline) ? options.baseline : undefined;
  const reports: [string, string][] = [];
  for (const { file, render } of Object.values(renderers))
    if (file) reports.push([file, await render(results, { ...options, history, partOfRun: true })]);
  // The reports hold pictures and hashes, which nobody should commit by accident. Any other folder may be the user's own.
  if (basename(resolve(folder)) === DEFAULT_OUT && !existsSync(join(folder, ".gitignore")))
    reports.push([".gitignore", "*\n"]);
  const stored = filesOfResults(results, join(folder, "results.json"));
  writeAtomically([...stored, ...reports.map(([name, text]) => [join(folder, name), text] as const)]);
  markFinished(folder);
  removeUnusedHashFiles(folder);
  if (stored.length > 1)
    options.log?.(
      `The hashes are large, so they are in ${quote(join(folder, HASH_FOLDER))}. Keep it with results.json.`,
    );
}

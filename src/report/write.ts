import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Results } from "../results/results.ts";
import { writeAtomically } from "../support/atomic-write.ts";
import { DEFAULT_OUT } from "../support/defaults.ts";
import { renderJUnit } from "./junit/index.ts";
import { renderMarkdown } from "./markdown/index.ts";

/** All or none, so that the folder never holds reports of two runs. */
export function writeReports(results: Results, html: string, folder: string): void {
  // The reports hold pictures and hashes, which nobody should commit by accident. Any other folder may be the user's own.
  const ignore = basename(resolve(folder)) === DEFAULT_OUT && !existsSync(join(folder, ".gitignore"));
  const files = {
    ...(ignore && { ".gitignore": "*\n" }),
    "results.json": `${JSON.stringify(results)}\n`,
    "summary.md": renderMarkdown(results),
    "junit.xml": renderJUnit(results),
    "report.html": html,
  };
  writeAtomically(Object.entries(files).map(([name, text]) => [join(folder, name), text] as const));
}

import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { DEFAULT_OUT } from "../defaults.ts";
import { renderJUnit } from "../report/junit.ts";
import { renderMarkdown } from "../report/markdown.ts";
import type { Results } from "../results/results.ts";
import { writeWhole } from "../write-whole.ts";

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
  writeWhole(Object.entries(files).map(([name, text]) => [join(folder, name), text] as const));
}

import { join } from "node:path";
import { renderJUnit } from "../report/junit.ts";
import { renderMarkdown } from "../report/markdown.ts";
import type { Results } from "../results/results.ts";
import { writeWhole } from "../write-whole.ts";

/** All or none, so that the folder never holds reports of two runs. */
export function writeReports(results: Results, html: string, folder: string): void {
  const files = {
    "results.json": `${JSON.stringify(results)}\n`,
    "summary.md": renderMarkdown(results),
    "junit.xml": renderJUnit(results),
    "report.html": html,
  };
  writeWhole(Object.entries(files).map(([name, text]) => [join(folder, name), text] as const));
}

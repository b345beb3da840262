import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { renderJUnit } from "../report/junit.ts";
import { renderMarkdown } from "../report/markdown.ts";
import type { Results } from "../results/results.ts";

export async function writeReports(results: Results, folder: string): Promise<void> {
  const files = {
    "results.json": `${JSON.stringify(results)}\n`,
    "summary.md": renderMarkdown(results),
    "junit.xml": renderJUnit(results),
  };
  await Promise.all(
    Object.entries(files).map(([name, text]) => writeFileAtomic(join(folder, name), text, { fsync: false })),
  );
}

// Baselines that an earlier run stored: a results.json, or a history folder.

import { asName, type Message, message } from "../support/message.ts";
import { isFolder } from "../support/paths.ts";
import { type Baseline, firstRun } from "./baseline.ts";
import { lastPassed, readEntries, resultsFile, sourceOf } from "./history/folder.ts";
import { readResults } from "./results-file.ts";

export async function storedBaseline(path: string): Promise<Baseline> {
  if (!isFolder(path)) return resultsBaseline(path, message`file ${asName(path)}`);
  const passed = lastPassed(await readEntries(path));
  if (!passed) return firstRun("the history has no run that passed");
  return resultsBaseline(resultsFile(path, passed), [sourceOf(passed)]);
}

async function resultsBaseline(file: string, source: Message): Promise<Baseline> {
  const results = await readResults(file);
  return results.private ? { kind: "sealed", source, content: { results } } : { kind: "stored", source, run: results };
}

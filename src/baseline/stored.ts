// Baselines that an earlier run stored: a results.json, or a history folder.

import { asName, type Message, message } from "../support/message.ts";
import { isFolder } from "../support/paths.ts";
import { type Baseline, firstRun } from "./baseline.ts";
import { readHistory, resultsFile } from "./history/folder.ts";
import { readResults } from "./results-file.ts";

export async function storedBaseline(path: string): Promise<Baseline> {
  if (!isFolder(path)) return resultsBaseline(path, message`file ${asName(path)}`);
  const passed = (await readHistory(path)).findLast(({ status }) => status === "pass");
  if (!passed) return firstRun("the history has no run that passed");
  const commit = passed.commit ? ` at commit ${passed.commit.slice(0, 7)}` : "";
  return resultsBaseline(resultsFile(path, passed), message`the run of ${passed.date.slice(0, 10)}${commit}`);
}

async function resultsBaseline(file: string, source: Message): Promise<Baseline> {
  const results = await readResults(file);
  return results.private ? { kind: "sealed", source, content: { results } } : { kind: "stored", source, run: results };
}

// Baselines that an earlier run stored: a results.json, or a history folder.

import { readResults } from "../results/stored.ts";
import { isFolder } from "../support/paths.ts";
import { quote } from "../support/text.ts";
import { readHistory, resultsFile } from "./history/folder.ts";
import { type BaselineSource, firstRun, ready } from "./source.ts";

export async function storedBaseline(path: string): Promise<BaselineSource> {
  if (!isFolder(path)) return resultsBaseline(path, `file ${quote(path)}`);
  const passed = (await readHistory(path)).findLast(({ status }) => status === "pass");
  if (!passed) return firstRun("the history has no run that passed");
  const commit = passed.commit ? ` at commit ${passed.commit.slice(0, 7)}` : "";
  return resultsBaseline(resultsFile(path, passed), `the run of ${passed.date.slice(0, 10)}${commit}`);
}

async function resultsBaseline(file: string, source: string): Promise<BaselineSource> {
  const results = await readResults(file);
  return ready(results.private ? { sealed: { results }, source } : { stored: results, source });
}

// A history is a folder with three files for each run, named by the run's id, so writers never touch each other's files.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { glob } from "tinyglobby";
import { type HistoryEntry, HistoryEntrySchema } from "../../results/history.ts";
import { readStored } from "../../results/stored.ts";
import { type RunSummary, SummarySchema } from "../../results/summary.ts";
import { HashproofError } from "../../support/errors.ts";
import { isFolder } from "../../support/paths.ts";
import { quote } from "../../support/text.ts";
import { readResultsFile } from "../results-file.ts";
import { oldestFirst } from "./order.ts";
import { summaryOf } from "./summary.ts";

const fileIn = (kind: string) => (folder: string, entry: Pick<HistoryEntry, "id">) =>
  join(folder, kind, `${entry.id}.json`);

export const entryFile = fileIn("runs");
export const resultsFile = fileIn("results");
export const summaryFile = fileIn("summaries");

/** Oldest first. */
export async function readEntries(folder: string): Promise<HistoryEntry[]> {
  if (!isFolder(folder)) throw new HashproofError(`There is no history folder at ${quote(folder)}.`);
  const entries: HistoryEntry[] = [];
  for (const file of await glob("runs/*.json", { cwd: folder })) {
    entries.push(await readStored(join(folder, file), HistoryEntrySchema, "a history entry"));
  }
  if (entries.length === 0) await assertUnused(folder);
  return entries.sort(oldestFirst);
}

/** Refuses a wrong folder, or a history that has lost its entries. Read as empty, either would pass as a first run. */
async function assertUnused(folder: string): Promise<void> {
  const files = (await glob("**", { cwd: folder })).filter((file) => !/^readme/i.test(file));
  const beingWritten = /^(runs|results|results\/hashes)\/[\da-f]+\.json\..*partial$|^runs\/[\da-f]+\.json$/;
  if (files.length === 0 || files.some((file) => beingWritten.test(file))) return;
  throw new HashproofError(
    `${quote(folder)} holds other files, and no history. Name a history folder, an empty one, or a results.json.`,
  );
}

/** The entry that serves as the baseline. */
export const lastPassed = (history: HistoryEntry[]) => history.findLast(({ status }) => status === "pass");

/** How reports name a run as their baseline. */
export const sourceOf = ({ date, commit }: HistoryEntry) =>
  `the run of ${date.slice(0, 10)}${commit ? ` at commit ${commit.slice(0, 7)}` : ""}`;

/** Older releases stored no summary, so it is then computed. Gives nothing if the run's results cannot be read either. */
export async function readSummary(folder: string, entry: HistoryEntry): Promise<RunSummary | undefined> {
  const file = summaryFile(folder, entry);
  const stored = existsSync(file) ? await readStored(file, SummarySchema, "a summary").catch(ifUnreadable) : undefined;
  // An older release leaves the summary of a failure in place when it replaces that failure by a pass.
  if (stored?.status === entry.status) return stored;
  return readResultsFile(resultsFile(folder, entry)).then(summaryOf, ifUnreadable);
}

/** Users may delete old results. That costs the trend a point, which it says, and must not stop a run. */
export function ifUnreadable(error: unknown): undefined {
  if (!(error instanceof HashproofError)) throw error;
}

// A history is a folder with two files for each run, named by the run's id, so writers never touch each other's files.

import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { glob } from "tinyglobby";
import { HISTORY_FORMAT, type HistoryEntry, HistoryEntrySchema } from "../../results/history.ts";
import type { Results } from "../../results/results.ts";
import { readStored } from "../../results/stored.ts";
import { writeAtomically } from "../../support/atomic-write.ts";
import { sha256Of } from "../../support/digest.ts";
import { HashproofError } from "../../support/errors.ts";
import { isFolder } from "../../support/paths.ts";
import { quote } from "../../support/text.ts";
import { figuresOf } from "./figures.ts";
import { oldestFirst, placeOf, type RunIdentity } from "./order.ts";

/** Oldest first. */
export async function readHistory(folder: string): Promise<HistoryEntry[]> {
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
  const beingWritten = /^(runs|results)\/[\da-f]+\.json\..*partial$|^runs\/[\da-f]+\.json$/;
  if (files.length === 0 || files.some((file) => beingWritten.test(file))) return;
  throw new HashproofError(
    `${quote(folder)} holds other files, and no history. Name a history folder, an empty one, or a results.json.`,
  );
}

export function resultsFile(folder: string, { id }: Pick<HistoryEntry, "id">): string {
  return join(folder, "results", `${id}.json`);
}

const digest = (value: unknown) => sha256Of(JSON.stringify(value)).slice(0, 20);

const entryId = (commit?: string, run?: string, content?: string, after?: string) =>
  digest([commit, run, content, after]);

/** An entry need not store its run, but its id is a digest of it. */
const isOfRun = (entry: HistoryEntry, run: string) =>
  entry.run === run || entry.id === entryId(entry.commit, run, entry.content);

/** Adds a run and returns whether the history changed. A repeat is skipped, unless it turns a failure into a pass. */
export async function recordRun(folder: string, results: Results, identity: RunIdentity = {}): Promise<boolean> {
  const { commit, run } = identity;
  const content = digest([results.fixtures, results.hashers, results.gate, results.sealed]);
  await mkdir(folder, { recursive: true });
  const history = await readHistory(folder);
  // Without a run id, a return to an earlier model at the same commit would look like a repeat. So the id includes
  // that of the latest run with other content.
  const between =
    run === undefined ? history.findLast((entry) => entry.commit === commit && entry.content !== content) : undefined;
  const id = entryId(commit, run, content, between?.id);
  const [earlier, last] = [history.find((entry) => entry.id === id), history.at(-1)];
  if (earlier && (earlier.status === "pass" || results.status === "fail")) return false;
  if (last && last.commit === commit && last.content === content && last.status === results.status) return false;

  const ofSameRun = run === undefined ? [] : history.filter((entry) => isOfRun(entry, run));
  const entry: HistoryEntry = {
    format: HISTORY_FORMAT,
    id,
    content,
    commit,
    run,
    ...placeOf(history, identity, ofSameRun, earlier),
    status: results.status,
    hashers: Object.fromEntries(Object.entries(results.hashers).map(([name, hasher]) => [name, figuresOf(hasher)])),
  };
  // The results are written first, so that an entry never refers to a missing file.
  writeAtomically([
    [resultsFile(folder, entry), `${JSON.stringify(results)}\n`],
    [join(folder, "runs", `${id}.json`), `${JSON.stringify(entry, null, 2)}\n`],
  ]);
  return true;
}

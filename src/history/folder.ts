// A history is a folder with two files a run, named by the run. Writers never touch each other's files.

import { mkdir, readdir } from "node:fs/promises";
import { join } from "node:path";
import { glob } from "tinyglobby";
import { sha256Of } from "../digest.ts";
import { HashproofError } from "../errors.ts";
import { figuresOf } from "../judge/figures.ts";
import { HISTORY_FORMAT, type HistoryEntry, HistoryEntrySchema } from "../results/history.ts";
import type { Results } from "../results/results.ts";
import { readStored } from "../results/stored.ts";
import { quote } from "../text.ts";
import { writeWhole } from "../write-whole.ts";

export interface RunIdentity {
  commit?: string;
  /** Stays the same when a job is run again, as GITHUB_RUN_ID does. */
  run?: string;
}

/** Oldest first. */
export async function readHistory(folder: string): Promise<HistoryEntry[]> {
  const names = await readdir(folder).catch(() => {
    throw new HashproofError(`There is no history folder at ${quote(folder)}.`);
  });
  // Taken for an empty history, a mistaken folder would pass as a first run.
  if (!names.includes("runs") && !names.includes("results") && names.some((name) => !/^(\.|readme)/i.test(name))) {
    throw new HashproofError(
      `${quote(folder)} holds other files, and no history. Name a history folder or an empty one.`,
    );
  }
  const entries: HistoryEntry[] = [];
  for (const file of await glob("runs/*.json", { cwd: folder })) {
    entries.push(await readStored(join(folder, file), HistoryEntrySchema, "a history entry"));
  }
  return entries.sort((a, b) => (a.date + a.id < b.date + b.id ? -1 : 1));
}

export function resultsFile(folder: string, { id }: Pick<HistoryEntry, "id">): string {
  return join(folder, "results", `${id}.json`);
}

const digest = (value: unknown) => sha256Of(JSON.stringify(value)).slice(0, 20);

/** Adds a run, and says whether that changed anything. A repeat adds nothing; one that now passes replaces its failure. */
export async function recordRun(folder: string, results: Results, { commit, run }: RunIdentity = {}): Promise<boolean> {
  const content = digest([results.fixtures, results.hashers, results.gate, results.sealed]);
  await mkdir(folder, { recursive: true });
  const history = await readHistory(folder);
  // Without a run's id, going back to an earlier model at the same commit is told from a repeat by what came between.
  const between =
    run === undefined ? history.findLast((entry) => entry.commit === commit && entry.content !== content) : undefined;
  const id = digest([commit, run, content, between?.id]);
  const [earlier, last] = [history.find((entry) => entry.id === id), history.at(-1)];
  if (earlier && (earlier.status === "pass" || results.status === "fail")) return false;
  if (last && last.commit === commit && last.content === content && last.status === results.status) return false;

  const entry: HistoryEntry = {
    format: HISTORY_FORMAT,
    id,
    content,
    commit,
    date: new Date().toISOString(),
    status: results.status,
    hashers: Object.fromEntries(Object.entries(results.hashers).map(([name, hasher]) => [name, figuresOf(hasher)])),
  };
  // The results first, so that an entry never points at nothing.
  writeWhole([
    [resultsFile(folder, entry), `${JSON.stringify(results)}\n`],
    [join(folder, "runs", `${id}.json`), `${JSON.stringify(entry, null, 2)}\n`],
  ]);
  return true;
}

import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { filesOfResults } from "../../results/hash-files.ts";
import { HISTORY_FORMAT, type HistoryEntry } from "../../results/history.ts";
import type { Results } from "../../results/results.ts";
import { type Content, writeAtomically } from "../../support/atomic-write.ts";
import { mapValues } from "../../support/collections.ts";
import { digestOfJson } from "../../support/large-json.ts";
import { figuresOf } from "./figures.ts";
import { entryFile, readEntries, readSummary, resultsFile, summaryFile } from "./folder.ts";
import { placeOf, type RunIdentity } from "./order.ts";
import { streakEnds } from "./streaks.ts";
import { summaryOf } from "./summary.ts";

/** A history holds many runs, so it shares hashes between them from a smaller size than results.json splits them off. */
const INLINE_IN_HISTORY = 2 ** 20;

const digest = (value: unknown) => digestOfJson(value).slice(0, 20);

const entryId = (commit?: string, run?: string, content?: string, after?: string) =>
  digest([commit, run, content, after]);

/** An entry need not store its run, but its id is a digest of it. */
const isOfRun = (entry: HistoryEntry, run: string) =>
  entry.run === run || entry.id === entryId(entry.commit, run, entry.content);

/** The fields of an entry that come from the results alone. */
export function measuredIn(results: Results): Pick<HistoryEntry, "content" | "status" | "hashers"> {
  return {
    content: digest([results.fixtures, results.hashers, results.gate, results.sealed]),
    status: results.status,
    hashers: mapValues(results.hashers, figuresOf),
  };
}

/** Adds a run and returns whether the history changed. A repeat is skipped, unless it turns a failure into a pass. */
export async function recordRun(folder: string, results: Results, identity: RunIdentity = {}): Promise<boolean> {
  return (await writeRun(folder, results, identity)).length > 0;
}

/** As `recordRun`, but returns the files that it wrote. */
export async function writeRun(folder: string, results: Results, identity: RunIdentity): Promise<string[]> {
  await mkdir(folder, { recursive: true });
  const history = await readEntries(folder);
  const entry = newEntry(history, results, identity);
  if (!entry) return [];
  const others = history.filter(({ id }) => id !== entry.id);
  // The entry comes last, so that it never refers to a missing file.
  const files: [string, Content][] = [
    ...filesOfResults(results, resultsFile(folder, entry), INLINE_IN_HISTORY),
    ...(await missingSummaries(folder, others)),
    [summaryFile(folder, entry), `${JSON.stringify(summaryOf(results))}\n`],
    [entryFile(folder, entry), `${JSON.stringify(entry, null, 2)}\n`],
  ];
  writeAtomically(files);
  return files.map(([file]) => file);
}

function newEntry(history: HistoryEntry[], results: Results, identity: RunIdentity): HistoryEntry | undefined {
  const { commit, run } = identity;
  const { content, status, hashers } = measuredIn(results);
  // Without a run id, a return to an earlier model at the same commit would look like a repeat. So the id includes
  // that of the latest run with other content.
  const between =
    run === undefined ? history.findLast((entry) => entry.commit === commit && entry.content !== content) : undefined;
  const id = entryId(commit, run, content, between?.id);
  const [earlier, last] = [history.find((entry) => entry.id === id), history.at(-1)];
  if (earlier && (earlier.status === "pass" || status === "fail")) return undefined;
  if (last && last.commit === commit && last.content === content && last.status === status) return undefined;

  const ofSameRun = run === undefined ? [] : history.filter((entry) => isOfRun(entry, run));
  const place = placeOf(history, identity, ofSameRun, earlier);
  return { format: HISTORY_FORMAT, id, content, commit, run, ...place, status, hashers };
}

/** The summaries that a report needs of an older release's runs, so that later runs need not fetch their results. */
async function missingSummaries(folder: string, history: HistoryEntry[]): Promise<[string, string][]> {
  const files: [string, string][] = [];
  for (const entry of streakEnds(history).filter((each) => !existsSync(summaryFile(folder, each)))) {
    const summary = await readSummary(folder, entry);
    if (summary) files.push([summaryFile(folder, entry), `${JSON.stringify(summary)}\n`]);
  }
  return files;
}

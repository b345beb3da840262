// A history's runs with the summaries that a trend is computed from.

import { sortBy } from "es-toolkit";
import type { HistoryEntry } from "../../results/history.ts";
import type { Results } from "../../results/results.ts";
import type { RunSummary } from "../../results/summary.ts";
import { readResultsFile } from "../results-file.ts";
import { ifUnreadable, readEntries, readSummary, resultsFile, sourceOf } from "./folder.ts";
import { measuredIn } from "./record.ts";
import { streakEnds } from "./streaks.ts";
import { summaryOf } from "./summary.ts";

/** `summary` is set on the last run of each streak. */
export type SummarisedEntry = HistoryEntry & { summary?: RunSummary };

/** The run that a report is about has `isThisRun`, and no date unless it is recorded. */
export type TrendRun = Partial<SummarisedEntry> & ReturnType<typeof measuredIn> & { isThisRun?: boolean };

/** The entries that measured the same as a run can be thousands, and each costs reading its results. */
const MAX_CANDIDATES = 10;

/** The entries, oldest first, with what `renderTrend` needs to compare them. */
export async function readHistory(folder: string): Promise<SummarisedEntry[]> {
  return withSummaries(folder, await readEntries(folder), Number.POSITIVE_INFINITY);
}

/** The history with the run of `results` in its place, once. `isNew` says that this process has just measured it. */
export async function readHistoryAround(folder: string, results: Results, isNew = false): Promise<TrendRun[]> {
  const entries = await readEntries(folder);
  const measured = measuredIn(results);
  const { at, entry } = isNew ? { at: entries.length } : await locate(folder, entries, results, measured);
  const thisRun = { ...(entry ?? measured), summary: summaryOf(results), isThisRun: true };
  return withSummaries(folder, (entries as TrendRun[]).toSpliced(at, entry ? 1 : 0, thisRun));
}

async function withSummaries<Run extends TrendRun>(folder: string, runs: Run[], streaks?: number): Promise<Run[]> {
  for (const run of streakEnds(runs, streaks)) run.summary ??= await readSummary(folder, run as HistoryEntry);
  return runs;
}

/** The entry of a recorded run, or else the index at which the run belongs. Results store no date and no commit. */
async function locate(
  folder: string,
  entries: HistoryEntry[],
  { baseline }: Results,
  { content, status }: Pick<HistoryEntry, "content" | "status">,
): Promise<{ at: number; entry?: HistoryEntry }> {
  // A run was made while its baseline was the last pass, and so before the next one.
  const ofBaseline = entries.findIndex((entry) => entry.status === "pass" && sourceOf(entry) === baseline?.source);
  const nextPass = ofBaseline < 0 ? -1 : entries.findIndex((entry, at) => at > ofBaseline && entry.status === "pass");
  const expected = nextPass < 0 ? entries.length : nextPass;

  // A return to an earlier model measures the same as that model's first run, but has another baseline.
  const alike = entries.flatMap((entry, at) =>
    entry.content === content && entry.status === status ? [{ at, entry }] : [],
  );
  const nearest = sortBy(alike, [({ at }) => Math.abs(at - expected)]).slice(0, MAX_CANDIDATES);
  // A history's first run has no baseline that would say where to look.
  for (const candidate of [...nearest, ...alike.slice(0, 1)]) {
    const stored = await readResultsFile(resultsFile(folder, candidate.entry)).catch(ifUnreadable);
    if (!stored || stored.baseline?.source === baseline?.source) return candidate;
  }
  // A repeat of its own baseline is not recorded again, and that entry stands for it.
  return alike.find(({ at }) => at === ofBaseline) ?? { at: expected };
}

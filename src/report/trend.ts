import { markdownTable } from "markdown-table";
import type { HistoryEntry } from "../results/history.ts";
import { oneLine, percent } from "../support/text.ts";
import { TREND_FIGURES } from "./labels.ts";

const HEADER = ["Since", "Commit", "Version", "Model", "Runs", "Status", ...TREND_FIGURES.map(([, label]) => label)];

/** One table for each hasher. A row is a group of runs from `groupRuns`, with the figures of its latest run. */
export function renderTrend(history: HistoryEntry[]): string {
  if (history.length === 0) return "The history is empty.\n";
  const names = new Set(history.flatMap(({ hashers }) => Object.keys(hashers)));
  return [...names].map((name) => `${oneLine(name)}\n\n${trendTable(history, name)}\n`).join("\n");
}

/** Splits a hasher's history into groups of consecutive runs with the same model and verdict. */
export function groupRuns(history: HistoryEntry[], name: string): HistoryEntry[][] {
  const groups: HistoryEntry[][] = [];
  const model = ({ hashers, status }: HistoryEntry) =>
    JSON.stringify([hashers[name]!.fingerprint, hashers[name]!.version, status]);
  for (const entry of history.filter(({ hashers }) => Object.hasOwn(hashers, name))) {
    const last = groups.at(-1);
    if (last && model(last[0]!) === model(entry)) last.push(entry);
    else groups.push([entry]);
  }
  return groups;
}

function trendTable(history: HistoryEntry[], name: string): string {
  const groups = groupRuns(history, name);
  const rows = groups.map((runs, index) => {
    const { date, commit = "", status } = runs[0]!;
    const figures = runs.at(-1)!.hashers[name]!;
    const lastPassed = groups.slice(0, index).findLast(([first]) => first!.status === "pass");
    const before = lastPassed?.at(-1)?.hashers[name];
    const cells = TREND_FIGURES.map(([key]) => percentWithArrow(figures[key], before?.[key]));
    const model = [figures.version ?? "", figures.fingerprint.slice(0, 8)];
    return [date.slice(0, 10), commit.slice(0, 7), ...model, `${runs.length}`, status, ...cells].map(oneLine);
  });
  return markdownTable([HEADER, ...rows]);
}

function percentWithArrow(now: number | undefined, before: number | undefined): string {
  if (now === undefined) return "";
  if (before === undefined || percent(before) === percent(now)) return percent(now);
  return `${percent(now)} ${now > before ? "▲" : "▼"}`;
}

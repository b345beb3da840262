import { markdownTable } from "markdown-table";
import type { HistoryEntry } from "../results/history.ts";
import { oneLine, percent } from "../support/text.ts";

/** For each hasher, one row for each stretch of runs with the same model and verdict, at its latest figures. */
export function renderTrend(history: HistoryEntry[]): string {
  if (history.length === 0) return "The history is empty.\n";
  const names = new Set(history.flatMap(({ hashers }) => Object.keys(hashers)));
  return [...names].map((name) => `${oneLine(name)}\n\n${trendOf(history, name)}\n`).join("\n");
}

const FIGURES = ["mean", "matchRate", "differentMean", "falseMatchRate"] as const;

/** A hasher's runs, cut wherever its model or the verdict changed. */
export function stretchesOf(history: HistoryEntry[], name: string): HistoryEntry[][] {
  const stretches: HistoryEntry[][] = [];
  const model = ({ hashers, status }: HistoryEntry) =>
    JSON.stringify([hashers[name]!.fingerprint, hashers[name]!.version, status]);
  for (const entry of history.filter(({ hashers }) => Object.hasOwn(hashers, name))) {
    const last = stretches.at(-1);
    if (last && model(last[0]!) === model(entry)) last.push(entry);
    else stretches.push([entry]);
  }
  return stretches;
}

function trendOf(history: HistoryEntry[], name: string): string {
  const stretches = stretchesOf(history, name);
  const rows = stretches.map((runs, index) => {
    const { date, commit = "", status } = runs[0]!;
    const figures = runs.at(-1)!.hashers[name]!;
    const accepted = stretches
      .slice(0, index)
      .findLast(([first]) => first!.status === "pass")
      ?.at(-1)?.hashers[name];
    const cells = FIGURES.map((key) => {
      const [now, before] = [figures[key], accepted?.[key]];
      if (now === undefined) return "";
      return (
        percent(now) + (before === undefined || percent(before) === percent(now) ? "" : now > before ? " ▲" : " ▼")
      );
    });
    return [
      date.slice(0, 10),
      commit.slice(0, 7),
      figures.version ?? "",
      figures.fingerprint.slice(0, 8),
      `${runs.length}`,
      status,
      ...cells,
    ].map(oneLine);
  });
  const header = [
    "Since",
    "Commit",
    "Version",
    "Model",
    "Runs",
    "Status",
    "Copies",
    "Match rate",
    "Different",
    "False matches",
  ];
  return markdownTable([header, ...rows]);
}

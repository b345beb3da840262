import { entryInWords } from "../../checks/database-words.ts";
import { textOf } from "../../support/message.ts";
import { listSummaries, nearestRows } from "../databases.ts";
import type { Report } from "../report.ts";
import type { DatabaseView } from "./view.ts";

export function databasesOf(report: Report, hasher: string): DatabaseView[] {
  return listSummaries(report)
    .filter(({ hasherName }) => hasherName === hasher)
    .map((summary) => {
      const { name, outcome, headline, sentences, result } = summary;
      const hits = result.matches.map(({ path, entry }) => ({
        images: [{ path }],
        outcome: outcome === "fail" ? outcome : ("ungated" as const),
        text: `matches ${textOf(entryInWords(entry))}`,
      }));
      return { name, outcome, headline, sentences, hits, nearest: nearestRows(summary) };
    });
}

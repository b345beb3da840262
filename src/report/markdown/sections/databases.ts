import { listSummaries } from "../../databases.ts";
import type { Report } from "../../report.ts";
import { ICONS, list } from "../blocks.ts";
import { prose } from "../escape.ts";

export function databaseSection(report: Report, maxRows: number): string[] {
  return listSummaries(report)
    .slice(0, maxRows)
    .flatMap(({ outcome, headline, sentences }) => [`${ICONS[outcome]} ${prose(headline)}`, list(sentences, maxRows)]);
}

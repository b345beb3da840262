import type { Results } from "../../results/results.ts";
import type { Report } from "../report.ts";
import { reportOf } from "../report.ts";
import { ICONS, list } from "./blocks.ts";
import { codeBlock, prose } from "./escape.ts";
import { changesSection } from "./sections/changes.ts";
import { chartSection } from "./sections/chart.ts";
import { falseMatchSection } from "./sections/false-matches.ts";
import { caseDetails, curveTable, overview } from "./sections/hashers.ts";

/** The report, with rows left out, the least important first, until it fits in `maxBytes`. */
export function renderMarkdown(results: Results, maxBytes = Number.POSITIVE_INFINITY): string {
  const report = reportOf(results);
  let text = render(report, Number.POSITIVE_INFINITY);
  for (let rows = 1000; Buffer.byteLength(text) > maxBytes && rows > 0; ) {
    rows = Math.floor(rows * 0.7);
    text = render(report, rows);
  }
  return text;
}

/** In place of a report, so that an earlier green one does not stay up. */
export function renderError(message: string): string {
  return `## ⚠️ hashproof could not run\n\n${codeBlock(message.slice(0, 8000))}\n`;
}

/** `rows` bounds each list and table. */
function render(report: Report, rows: number): string {
  const {
    results,
    verdict: { outcome, headline, scope },
    partsOf,
  } = report;
  const blocks = [
    `## ${ICONS[outcome]} hashproof: ${headline}`,
    prose(scope),
    ...report.failureGroups.flatMap(({ title, failures, advice = [] }) => [
      `### ${title}`,
      list(
        failures.map((failure) => partsOf(failure.message)),
        Math.min(rows, 10),
      ),
      prose(advice),
    ]),
    ...changesSection(results, rows),
    ...chartSection(results, rows),
    overview(report, rows),
    curveTable(results, rows),
    ...falseMatchSection(results, rows),
    list(results.notices.map(partsOf), Math.min(rows, 20)),
    ...caseDetails(report, rows),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

import type { Results } from "../../results/results.ts";
import { type Report, reportOf } from "../report.ts";
import { ICONS, list } from "./blocks.ts";
import { codeBlock, prose } from "./escape.ts";
import { changesSection } from "./sections/changes.ts";
import { chartSection } from "./sections/chart.ts";
import { falseMatchSection } from "./sections/false-matches.ts";
import { caseDetails, curveTable, overview } from "./sections/hashers.ts";

/** Renders the report, and leaves out rows, the least important first, until it fits in `maxBytes`. */
export function renderMarkdown(results: Results, maxBytes = Number.POSITIVE_INFINITY): string {
  const report = reportOf(results);
  let text = render(report, Number.POSITIVE_INFINITY);
  for (let rows = 1000; Buffer.byteLength(text) > maxBytes && rows > 0; ) {
    rows = Math.floor(rows * 0.7);
    text = render(report, rows);
  }
  return text;
}

/** Replaces the report when a run could not be done, so that an earlier passing report does not stay visible. */
export function renderError(message: string): string {
  return `## ⚠️ hashproof could not run\n\n${codeBlock(message.slice(0, 8000))}\n`;
}

/** `maxRows` limits the length of each list and table. */
function render(report: Report, maxRows: number): string {
  const { results, verdict, partsOf } = report;
  const failureBlocks = report.failureGroups.flatMap(({ title, failures, advice = [] }) => {
    const messages = failures.map((failure) => partsOf(failure.message));
    return [`### ${title}`, list(messages, Math.min(maxRows, 10)), prose(advice)];
  });
  const blocks = [
    `## ${ICONS[verdict.outcome]} hashproof: ${verdict.headline}`,
    prose(verdict.scope),
    ...failureBlocks,
    ...changesSection(results, maxRows),
    ...chartSection(results, maxRows),
    overview(report, maxRows),
    curveTable(results, maxRows),
    ...falseMatchSection(results, maxRows),
    list(results.notices.map(partsOf), Math.min(maxRows, 20)),
    ...caseDetails(report, maxRows),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

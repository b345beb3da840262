import type { Results } from "../../results/results.ts";
import { count } from "../../support/text.ts";
import { type Report, reportOf } from "../report.ts";
import { termExplainer } from "../terms.ts";
import { collapsed, ICONS, list } from "./blocks.ts";
import { codeBlock, prose } from "./escape.ts";
import { changesSection } from "./sections/changes.ts";
import { chartSection } from "./sections/chart.ts";
import { databaseSection } from "./sections/databases.ts";
import { datasetSection } from "./sections/datasets.ts";
import { falseMatchSection } from "./sections/false-matches.ts";
import { caseDetails, curveTable, overview, sizeAndSpeed } from "./sections/hashers.ts";

import { summarySection } from "./sections/summary.ts";

const MAX_FAILURES_OF_KIND = 20;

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

/** `maxRows` limits the length of each list and table. Only the heading and the summary show before unfolding. */
function render(report: Report, maxRows: number): string {
  const { results, verdict, partsOf } = report;
  const explained = termExplainer();
  // A fold explains its terms before it uses them, and the summary after, so that the findings come first.
  const fold = (title: string, blocks: string[]) => {
    const body = joinBlocks(blocks);
    return collapsed(title, joinBlocks([small(explained(body)), body]));
  };
  const summary = joinBlocks(summarySection(report, maxRows));
  const failures = report.failureGroups.flatMap(({ title, failures, advice = [] }) => {
    const messages = failures.map((failure) => partsOf(failure.message));
    return [`### ${title}`, list(messages, Math.min(maxRows, MAX_FAILURES_OF_KIND)), prose(advice)];
  });
  const notices = results.notices.length > 0 ? `, and ${count(results.notices.length, "note")}` : "";
  return `${joinBlocks([
    `## ${ICONS[verdict.outcome]} hashproof: ${verdict.headline}`,
    summary,
    small(explained(summary)),
    fold("Every failure", failures),
    fold(`All figures${notices}`, [
      list(results.notices.map(partsOf), Math.min(maxRows, 20)),
      ...datasetSection(report, maxRows),
      ...changesSection(results, maxRows),
      ...chartSection(results, maxRows),
      overview(report, maxRows),
      sizeAndSpeed(results, maxRows),
      curveTable(results, maxRows),
      ...falseMatchSection(results, maxRows),
      ...databaseSection(report, maxRows),
      ...caseDetails(report, maxRows),
    ]),
  ])}\n`;
}

const joinBlocks = (blocks: string[]) => blocks.filter(Boolean).join("\n\n");

const small = (text: string) => text && `<sub>${text}</sub>`;

import type { Results } from "../../results/results.ts";
import { ADVICE } from "../advice.ts";
import { verdictOf } from "../verdict.ts";
import { ICONS, list } from "./blocks.ts";
import { codeBlock, prose } from "./escape.ts";
import { changesSection } from "./sections/changes.ts";
import { chartSection } from "./sections/chart.ts";
import { falseMatchSection } from "./sections/false-matches.ts";
import { caseDetails, curveTable, overview } from "./sections/hashers.ts";

/** The report, with rows left out, the least important first, until it fits in `maxBytes`. */
export function renderMarkdown(results: Results, maxBytes = Number.POSITIVE_INFINITY): string {
  let text = render(results, Number.POSITIVE_INFINITY);
  for (let rows = 1000; Buffer.byteLength(text) > maxBytes && rows > 0; ) {
    rows = Math.floor(rows * 0.7);
    text = render(results, rows);
  }
  return text;
}

/** In place of a report, so that an earlier green one does not stay up. */
export function renderError(message: string): string {
  return `## ⚠️ hashproof could not run\n\n${codeBlock(message.slice(0, 8000))}\n`;
}

/** `rows` bounds each list and table. */
function render(results: Results, rows: number): string {
  const { outcome, headline, scope } = verdictOf(results);
  const blocks = [
    `## ${ICONS[outcome]} hashproof: ${headline}`,
    prose(scope),
    ...failureSection(results, rows),
    ...changesSection(results, rows),
    ...chartSection(results, rows),
    overview(results, rows),
    curveTable(results, rows),
    ...falseMatchSection(results, rows),
    list(results.notices, Math.min(rows, 20)),
    ...caseDetails(results, rows),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function failureSection({ failures, accepted }: Results, rows: number): string[] {
  const messages = (some: typeof failures) =>
    list(
      some.map(({ message }) => message),
      Math.min(rows, 10),
    );
  const kinds = [...new Set(failures.map(({ kind }) => kind))];
  return [
    ...kinds.flatMap((kind) => [
      `### Failed: ${kind}`,
      messages(failures.filter((each) => each.kind === kind)),
      ADVICE[kind],
    ]),
    ...(accepted.length > 0 ? ["### Accepted", messages(accepted)] : []),
  ];
}

import { stripVTControlCharacters } from "node:util";
import { chunk } from "es-toolkit";
import type { Results } from "../../results/results.ts";
import { type BeforeAfter, beforeAfter } from "../before-after.ts";
import type { Finding } from "../findings/define.ts";
import { reportOf } from "../report.ts";
import { costChanges } from "../size-and-speed.ts";
import { termExplainer } from "../terms.ts";
import { detailsOf } from "./details.ts";
import { line, type Style, styleOf } from "./style.ts";

const MAX_COLUMNS = 3;

/** The findings and the verdict come last, because the end of the output is what a terminal leaves on the screen. */
export function renderTerminal(results: Results, colour = false): string {
  const style = styleOf(colour);
  const { bold, dim, green, red, yellow } = style;
  const report = reportOf(results);
  const details = detailsOf(report, style);
  const findings = report.findings.map((finding) => findingLines(finding, style));
  const terms = termExplainer()(stripVTControlCharacters([...details, ...findings].flat().join("\n")));
  const { outcome, headline, scope } = report.verdict;
  const word = {
    pass: green("PASS"),
    fail: red("FAIL"),
    ungated: yellow("UNCHECKED"),
    inconclusive: yellow("INCONCLUSIVE"),
  }[outcome];
  const verdict = [`${bold(word)}: ${headline}. ${line(scope)}`];
  const costs = costChanges(results).map(({ text }) => line(text));
  const paragraphs = [...details, terms ? [dim(terms)] : [], ...findings, ...tablesOf(results, style), costs, verdict];
  return `${paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n")}\n`;
}

function findingLines({ outcome, title, detail, advice }: Finding, { bold, marks, yellow }: Style): string[] {
  const [first, ...rest] = [title, detail, advice].filter(({ length }) => length > 0).map(line);
  return [
    `${outcome === "accepted" ? yellow("accepted") : marks[outcome]} ${bold(first)}`,
    ...rest.map((text) => `  ${text}`),
  ];
}

/** The before-and-after table, with a column for each hasher, so that one hasher's fits a narrow terminal. */
function tablesOf(results: Results, style: Style): string[][] {
  const { header, rows } = beforeAfter(results, false);
  return chunk(rows, MAX_COLUMNS).map((some) => tableLines({ header, rows: some }, style));
}

function tableLines({ header, rows }: BeforeAfter, { red }: Style): string[] {
  const columns = [
    header.map((text) => ({ text, worse: false })),
    ...rows.map(({ hasher, cells }) => [{ text: line(hasher), worse: false }, ...cells]),
  ];
  const padded = columns.map((cells) => {
    const width = Math.max(...cells.map(({ text }) => text.length));
    return cells.map(({ text, worse }) => (worse ? red : String)(text.padEnd(width)));
  });
  return header.map((_, row) => `  ${padded.map((cells) => cells[row]).join("   ")}`.trimEnd());
}

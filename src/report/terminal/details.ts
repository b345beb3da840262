// What the comment folds away: every case, change, note and failure.

import { describeComparison, describeCurve, describeDistinct } from "../../checks/words.ts";
import { oneLine, roundedPercent } from "../../support/text.ts";
import { adviceOf } from "../advice.ts";
import { changeRowsOf, describeDifferences } from "../changes.ts";
import { describeCost, rankByRecall } from "../false-matches.ts";
import { describeHasher, sparkline } from "../hashers.ts";
import { VERDICT_WORDS } from "../labels.ts";
import type { Report } from "../report.ts";
import { costTable } from "../size-and-speed.ts";
import { databaseParagraphs } from "./databases.ts";
import { datasetParagraphs } from "./datasets.ts";
import { line, type Style } from "./style.ts";

/** Paragraphs, each as its lines. */
export function detailsOf(report: Report, style: Style): string[][] {
  const { results, partsOf, failureGroups } = report;
  const { dim, red, yellow, marks } = style;
  const costs = rankByRecall(results.hashers).flatMap(([name, hasher]) => {
    const advice = adviceOf(name, hasher);
    return [line(describeCost(name, hasher)), ...(advice ? [dim(`  ${line(advice.sentence)}`)] : [])];
  });
  const changes = results.comparisons.flatMap((comparison) => [
    line(describeComparison(comparison, results)),
    ...changeRowsOf(comparison)
      .filter(({ id, verdict }) => verdict !== "same" && (id === undefined || verdict !== "unclear"))
      .map(
        ({ id = "overall", figure, text, verdict }) =>
          `  ${oneLine(id)}, ${figure}: ${text} ${(verdict === "worse" ? red : dim)(VERDICT_WORDS[verdict])}`,
      ),
  ]);
  const notes = [...(results.baseline ? describeDifferences(results.baseline) : []), ...results.notices.map(partsOf)];
  const failures = failureGroups.flatMap(({ failures, advice }) =>
    failures.map(({ message }) => `${advice ? marks.fail : yellow("accepted")} ${dim(line(partsOf(message)))}`),
  );
  const { header, rows } = costTable(results);
  const sizesAndSpeeds = rows.map(({ hasher, cells }) => {
    const figures = cells.flatMap((text, at) => (text ? `${dim(`${header[at + 1]!.toLowerCase()}:`)} ${text}` : []));
    return [line(hasher), ...figures].join("  ");
  });
  const tables = [...report.summaries.keys()].map((name) => caseTable(name, report, style));
  return [
    ...tables,
    ...datasetParagraphs(report, style),
    costs,
    ...databaseParagraphs(report, style),
    sizesAndSpeeds,
    changes,
    [...notes.map((note) => `${yellow("note")} ${line(note)}`), ...failures],
  ];
}

function caseTable(name: string, { results, summaries }: Report, { bold, dim, marks }: Style): string[] {
  const hasher = results.hashers[name]!;
  const { cases, distinctOutcome } = summaries.get(name)!;
  const width = hasher.cases.reduce((most, { id }) => Math.max(most, id.length), "different images".length);
  const row = (mark: string, label: string, rest: string) => `  ${mark} ${oneLine(label).padEnd(width)}  ${rest}`;
  const columns = (cells: string[]) => cells.map((cell) => cell.padStart(6)).join("  ");
  return [
    `${bold(oneLine([name, hasher.version ?? []].flat().join(" ")))} ${dim(`(${describeHasher(hasher)})`)}`,
    ...(cases.length > 0 ? [dim(row(" ", "synthetic edits", columns(["mean", "min", "match"])))] : []),
    ...cases.map(({ id, mean, min, matchRate, outcome, limits }) =>
      row(marks[outcome], id, `${columns([mean, min, matchRate].map(roundedPercent))}  ${dim(oneLine(limits))}`),
    ),
    ...hasher.curves.map((curve) =>
      row(marks[curve.outcome], curve.id, `${sparkline(curve)}  ${describeCurve(curve)}`),
    ),
    ...(results.fixtures.length > 0 || hasher.distinct
      ? [row(marks[distinctOutcome], "different images", describeDistinct(hasher))]
      : []),
  ];
}

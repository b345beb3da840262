import { describeCurve, describeDistinct } from "../../../checks/words.ts";
import type { CheckOutcome } from "../../../results/checks.ts";
import type { Results } from "../../../results/results.ts";
import { count, roundedPercent } from "../../../support/text.ts";
import { describeHasher, sparkline } from "../../hashers.ts";
import { OUTCOME_WORDS } from "../../labels.ts";
import type { Report } from "../../report.ts";
import { costTable } from "../../size-and-speed.ts";
import { collapsed, outcomeRow, table } from "../blocks.ts";
import { code, codeTag, prose } from "../escape.ts";

export function overview({ results, summaries }: Report, maxRows: number): string {
  const rows = [...summaries].map(([name, { outcome, cases }]) => {
    const hasher = results.hashers[name]!;
    const outcomes = cases.map((each) => each.outcome);
    const label = hasher.version === undefined ? code(name) : `${code(name)} ${code(hasher.version)}`;
    return outcomeRow(outcome, [label, describeHasher(hasher), tally(outcomes), describeDistinct(hasher)]);
  });
  return table(["", "Hasher", "Hash", "Cases", "Different images"], rows, maxRows);
}

function tally(outcomes: CheckOutcome[]): string {
  const parts = Object.entries(OUTCOME_WORDS).flatMap(([outcome, word]) => {
    const amount = outcomes.filter((each) => each === outcome).length;
    return amount > 0 ? [`${amount} ${word}`] : [];
  });
  return parts.join(", ") || "none";
}

export function sizeAndSpeed(results: Results, maxRows: number): string {
  const { header, rows } = costTable(results);
  return table(
    header,
    rows.map(({ hasher, cells }) => ({ cells: [prose(hasher), ...cells] })),
    maxRows,
  );
}

export function curveTable({ hashers }: Results, maxRows: number): string {
  const rows = Object.entries(hashers).flatMap(([name, { curves }]) =>
    curves.map((curve) =>
      outcomeRow(curve.outcome, [code(name), code(curve.id), sparkline(curve), describeCurve(curve)]),
    ),
  );
  return table(["", "Hasher", "Range", "Match rate", "Breaking point"], rows, maxRows);
}

export function caseDetails({ summaries }: Report, maxRows: number): string[] {
  return [...summaries].slice(0, maxRows).map(([name, { cases }]) => {
    const rows = cases.map(({ id, test, mean, min, matchRate, outcome, limits }) => {
      const figures = [mean, min, matchRate].map(roundedPercent);
      return outcomeRow(outcome, [test === undefined ? "" : code(test), code(id), ...figures, prose([limits])]);
    });
    const header = ["", "Test", "Case", "Mean:", "Min:", "Match rate:", "Expected"];
    return collapsed(`${codeTag(name)}: ${count(rows.length, "case")}`, table(header, rows, maxRows));
  });
}

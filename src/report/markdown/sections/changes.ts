import { comparedHashers, describeComparison } from "../../../checks/words.ts";
import type { Results } from "../../../results/results.ts";
import type { Message } from "../../../support/message.ts";
import { count } from "../../../support/text.ts";
import { byVerdict, type ChangeRow, changeRowsOf, describeDifferences } from "../../changes.ts";
import { VERDICT_WORDS } from "../../labels.ts";
import { collapsed, list, type Row, table } from "../blocks.ts";
import { code, prose } from "../escape.ts";

const HEADER = ["Hasher", "Case", "Figure", "Change", "", ""];
const MAX_EXPANDED_ROWS = 15;

export function changesSection(results: Results, maxRows: number): string[] {
  const { comparisons, baseline } = results;
  const sentences = [
    ...comparisons.map((each) => describeComparison(each, results)),
    ...(baseline ? describeDifferences(baseline) : []),
  ];
  if (sentences.length === 0) return [];
  const changes = comparisons
    .flatMap((each) => changeRowsOf(each).map((row) => ({ ...row, hashers: comparedHashers(each) })))
    .sort(byVerdict);
  const isMinor = ({ id, verdict }: ChangeRow) => verdict === "same" || (id !== undefined && verdict === "unclear");
  const shown = changes.filter((each) => !isMinor(each)).slice(0, MAX_EXPANDED_ROWS);
  const rest = changes.filter((each) => !shown.includes(each));
  const summary = rest.every(isMinor)
    ? `${count(rest.length, "change")} within the tolerance or not conclusive`
    : count(rest.length, "more change");
  return [
    "### What changed",
    list(sentences, maxRows),
    table(HEADER, shown.map(rowOf), maxRows),
    collapsed(summary, table(HEADER, rest.map(rowOf), maxRows)),
  ];
}

function rowOf({ hashers, id, figure, text, verdict, amount }: ChangeRow & { hashers: Message }): Row {
  const word = verdict === "worse" ? `**${VERDICT_WORDS[verdict]}**` : VERDICT_WORDS[verdict];
  return { cells: [prose(hashers), id === undefined ? "overall" : code(id), figure, text, bar(amount ?? 0), word] };
}

/** A bar with one block for every two percentage points of change, and at most ten blocks. */
function bar(amount: number): string {
  return "▮".repeat(Math.min(10, Math.round(Math.abs(amount) * 50)));
}

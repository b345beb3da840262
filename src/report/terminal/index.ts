import picocolors from "picocolors";
import { describeComparison, describeCurve, describeDistinct } from "../../checks/words.ts";
import type { Results } from "../../results/results.ts";
import { type Message, textOf } from "../../support/message.ts";
import { oneLine, roundedPercent } from "../../support/text.ts";
import { adviceOf } from "../advice.ts";
import { changeRowsOf, describeDifferences } from "../changes.ts";
import { describeCost, rankByRecall } from "../false-matches.ts";
import { describeHasher, sparkline } from "../hashers.ts";
import { VERDICT_WORDS } from "../labels.ts";
import { reportOf } from "../report.ts";

/** The verdict comes last, because the reader of a terminal looks at the last line first. */
export function renderTerminal(results: Results, colour = false): string {
  const { bold, dim, green, red, yellow } = picocolors.createColors(colour);
  const marks = { pass: green("✓"), fail: red("✗"), inconclusive: yellow("?"), accepted: dim("–"), ungated: dim("–") };
  const { summaries, failureGroups, verdict } = reportOf(results);
  const line = (parts: Message) => oneLine(textOf(parts));
  const lines: string[] = [];
  for (const [name, { cases, distinctOutcome }] of summaries) {
    const hasher = results.hashers[name]!;
    const width = hasher.cases.reduce((most, { id }) => Math.max(most, id.length), "different images".length);
    const row = (mark: string, label: string, rest: string) => `  ${mark} ${oneLine(label).padEnd(width)}  ${rest}`;
    const columns = (cells: string[]) => cells.map((cell) => cell.padStart(6)).join("  ");
    lines.push(`${bold(oneLine([name, hasher.version ?? []].flat().join(" ")))} ${dim(`(${describeHasher(hasher)})`)}`);
    if (hasher.cases.length > 0) lines.push(dim(row(" ", "", columns(["mean", "min", "match"]))));
    for (const { id, mean, min, matchRate, outcome, limits } of cases) {
      const figures = columns([mean, min, matchRate].map(roundedPercent));
      lines.push(row(marks[outcome], id, `${figures}  ${dim(oneLine(limits))}`));
    }
    for (const curve of hasher.curves)
      lines.push(row(marks[curve.outcome], curve.id, `${sparkline(curve)}  ${describeCurve(curve)}`));
    lines.push(row(marks[distinctOutcome], "different images", describeDistinct(hasher)), "");
  }
  for (const [name, hasher] of rankByRecall(results.hashers)) {
    const advice = adviceOf(name, hasher);
    lines.push(line(describeCost(name, hasher)));
    if (advice) lines.push(dim(`  ${line(advice.sentence)}`));
  }
  if (lines.at(-1)) lines.push("");
  for (const comparison of results.comparisons) {
    const changes = changeRowsOf(comparison).filter(({ id, verdict }) => id === undefined || verdict !== "unclear");
    lines.push(line(describeComparison(comparison, results)));
    for (const { id = "overall", figure, text, verdict } of changes) {
      lines.push(`  ${oneLine(id)}, ${figure}: ${text} ${(verdict === "worse" ? red : dim)(VERDICT_WORDS[verdict])}`);
    }
  }
  if (lines.at(-1)) lines.push("");
  const differences = results.baseline ? describeDifferences(results.baseline).map(textOf) : [];
  for (const notice of [...differences, ...results.notices]) lines.push(`${yellow("note")} ${oneLine(notice)}`);
  for (const { message } of results.accepted) lines.push(`${yellow("accepted")} ${oneLine(message)}`);
  for (const { message } of results.failures) lines.push(`${marks.fail} ${oneLine(message)}`);
  for (const { advice } of failureGroups) if (advice) lines.push(dim(line(advice)));
  if (lines.at(-1)) lines.push("");
  const { outcome, headline, scope } = verdict;
  const word = {
    pass: green("PASS"),
    fail: red("FAIL"),
    ungated: yellow("UNCHECKED"),
    inconclusive: yellow("INCONCLUSIVE"),
  }[outcome];
  return `${[...lines, `${bold(word)}: ${headline}. ${line(scope)}`].join("\n")}\n`;
}

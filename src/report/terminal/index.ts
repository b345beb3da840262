import picocolors from "picocolors";
import type { Outcome, Results } from "../../results/results.ts";
import { oneLine } from "../../support/text.ts";
import { ADVICE } from "../advice.ts";
import { describeComparison, describeDifferences, movementsOf, VERDICT_WORDS } from "../changes.ts";
import { describeCurve, sparkline } from "../curves.ts";
import { describeCost, describeExtrapolation, describeMisses, describeTarget, ranked } from "../false-matches.ts";
import { distinctOutcome, gatedCases } from "../gates.ts";
import { share } from "../share.ts";
import { describeDistinct, describeHasher, verdictOf } from "../verdict.ts";

/** Ends with the verdict, which is where a reader of a terminal looks. */
export function renderTerminal(results: Results, colour = false): string {
  const { bold, dim, green, red, yellow } = picocolors.createColors(colour);
  const marks: Record<Outcome, string> = { pass: green("✓"), fail: red("✗"), ungated: dim("–") };
  const lines: string[] = [];
  for (const [name, hasher] of Object.entries(results.hashers)) {
    const width = hasher.cases.reduce((most, { id }) => Math.max(most, id.length), "different images".length);
    const row = (mark: string, label: string, rest: string) => `  ${mark} ${oneLine(label).padEnd(width)}  ${rest}`;
    const columns = (cells: string[]) => cells.map((cell) => cell.padStart(6)).join("  ");
    lines.push(`${bold(oneLine([name, hasher.version ?? []].flat().join(" ")))} ${dim(`(${describeHasher(hasher)})`)}`);
    if (hasher.cases.length > 0) lines.push(dim(row(" ", "", columns(["mean", "min", "match"]))));
    for (const { id, mean, min, matchRate, outcome, limits } of gatedCases(results, name, hasher))
      lines.push(row(marks[outcome], id, `${columns([mean, min, matchRate].map(share))}  ${dim(limits)}`));
    for (const curve of hasher.curves)
      lines.push(row(marks[curve.outcome], curve.id, `${sparkline(curve)}  ${describeCurve(curve)}`));
    lines.push(row(marks[distinctOutcome(results, name, hasher)], "different images", describeDistinct(hasher)), "");
  }
  for (const [name, hasher] of ranked(results.hashers)) {
    const { advice } = hasher.distinct;
    lines.push(oneLine(describeCost(name, hasher)));
    if (advice.threshold === undefined || advice.recall === undefined) continue;
    const outcome = `matches ${share(advice.recall)} of copies and would miss ${describeMisses(advice)}`;
    lines.push(
      dim(
        oneLine(
          `  For ${describeTarget(advice.target)}, \`threshold: ${advice.threshold}\` ${outcome}. ${describeExtrapolation(advice)}`,
        ).trimEnd(),
      ),
    );
  }
  if (lines.at(-1)) lines.push("");
  for (const comparison of results.comparisons) {
    const movements = movementsOf(comparison).filter(({ id, verdict }) => id === undefined || verdict !== "unclear");
    lines.push(oneLine(describeComparison(comparison, results)));
    for (const { id = "overall", figure, text, verdict } of movements) {
      lines.push(`  ${oneLine(id)}, ${figure}: ${text} ${(verdict === "worse" ? red : dim)(VERDICT_WORDS[verdict])}`);
    }
  }
  if (lines.at(-1)) lines.push("");
  const differences = results.baseline ? describeDifferences(results.baseline) : [];
  for (const notice of [...differences, ...results.notices]) lines.push(`${yellow("note")} ${oneLine(notice)}`);
  for (const { message } of results.accepted) lines.push(`${yellow("accepted")} ${oneLine(message)}`);
  for (const { message } of results.failures) lines.push(`${marks.fail} ${oneLine(message)}`);
  for (const kind of new Set(results.failures.map(({ kind }) => kind))) lines.push(dim(ADVICE[kind]));
  if (lines.at(-1)) lines.push("");
  const { outcome, headline, scope } = verdictOf(results);
  const word = { pass: green("PASS"), fail: red("FAIL"), ungated: yellow("UNCHECKED") }[outcome];
  return `${[...lines, `${bold(word)}: ${headline}. ${oneLine(scope)}`].join("\n")}\n`;
}

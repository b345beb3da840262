import picocolors from "picocolors";
import type { Outcome, Results } from "../results/results.ts";
import { oneLine, percent } from "../text.ts";
import { describeChecks, describeDistinct, describeHasher, verdictOf } from "./verdict.ts";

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
    for (const { outcome, id, mean, min, matchRate, checks } of hasher.cases) {
      const figures = columns([mean, min, matchRate].map((value) => percent(value, 1)));
      lines.push(row(marks[outcome], id, `${figures}  ${dim(describeChecks(checks))}`));
    }
    lines.push(row(marks[hasher.distinct?.outcome ?? "ungated"], "different images", describeDistinct(hasher)), "");
  }
  for (const notice of results.notices) lines.push(`${yellow("note")} ${oneLine(notice)}`);
  for (const { message } of results.failures) lines.push(`${marks.fail} ${oneLine(message)}`);
  if (lines.at(-1)) lines.push("");
  const { outcome, headline, scope } = verdictOf(results);
  const word = { pass: green("PASS"), fail: red("FAIL"), ungated: yellow("UNCHECKED") }[outcome];
  return `${[...lines, `${bold(word)}: ${headline}. ${scope}`].join("\n")}\n`;
}

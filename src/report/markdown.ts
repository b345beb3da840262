import { markdownTable } from "markdown-table";
import type { CaseResult, Failure, HasherResult, Outcome, Results } from "../results/results.ts";
import { count, percent } from "../text.ts";
import { code, codeBlock, codeTag, prose } from "./escape.ts";
import { describeChecks, describeDistinct, describeHasher, verdictOf } from "./verdict.ts";

const ICONS: Record<Outcome, string> = { pass: "✅", fail: "❌", ungated: "➖" };

const ADVICE: Record<Failure["kind"], string> = {
  expectation: "Fix the hasher, or change the test's `expect` if the new figure is acceptable.",
  distinct: "Raise the hasher's `threshold`, or remove fixtures that show the same picture.",
};

/** The report, with rows left out, passing ones first, until it fits in `maxBytes`. */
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
  const hashers = Object.entries(results.hashers);
  const kinds = [...new Set(results.failures.map(({ kind }) => kind))];
  const blocks = [
    `## ${ICONS[outcome]} hashproof: ${headline}`,
    scope,
    ...(kinds.length > 0
      ? [
          "### What failed",
          list(
            results.failures.map(({ message }) => message),
            Math.min(rows, 50),
          ),
        ]
      : []),
    ...kinds.map((kind) => `**To fix:** ${ADVICE[kind]}`),
    table(["", "Hasher", "Hash", "Cases", "Different images"], hashers.map(overviewRow), rows),
    list(results.notices, Math.min(rows, 20)),
    ...hashers
      .slice(0, rows)
      .flatMap(([name, hasher]) => (hasher.cases.length > 0 ? [caseDetails(name, hasher, rows)] : [])),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function list(messages: string[], most: number): string {
  const items = messages.slice(0, most).map((message) => `- ${prose(message)}`);
  if (messages.length > most) items.push(`- … and ${messages.length - most} more, in \`results.json\``);
  return items.join("\n");
}

interface Row {
  outcome: Outcome;
  cells: string[];
}

function table(header: string[], rows: Row[], most: number, align: string[] = []): string {
  const failuresFirst = rows.toSorted((a, b) => Number(b.outcome === "fail") - Number(a.outcome === "fail"));
  const kept = new Set(failuresFirst.slice(0, most));
  const body = rows.filter((row) => kept.has(row)).map(({ outcome, cells }) => [ICONS[outcome], ...cells]);
  const rest = rows.length > most ? `\n\n… and ${count(rows.length - most, "more row")}, in \`results.json\`.` : "";
  return markdownTable([header, ...body], { align, alignDelimiters: false }) + rest;
}

function overviewRow([name, hasher]: [string, HasherResult]): Row {
  const outcomes = [...hasher.cases.map(({ outcome }) => outcome), hasher.distinct?.outcome];
  const outcome = outcomes.includes("fail") ? "fail" : outcomes.includes("pass") ? "pass" : "ungated";
  const label = hasher.version === undefined ? code(name) : `${code(name)} ${code(hasher.version)}`;
  return { outcome, cells: [label, describeHasher(hasher), tally(hasher.cases), describeDistinct(hasher)] };
}

function tally(cases: CaseResult[]): string {
  const words: Record<Outcome, string> = { fail: "failed", pass: "passed", ungated: "not gated" };
  const parts = Object.entries(words).flatMap(([outcome, word]) => {
    const amount = cases.filter((each) => each.outcome === outcome).length;
    return amount > 0 ? [`${amount} ${word}`] : [];
  });
  return parts.join(", ") || "none";
}

function caseDetails(name: string, { cases }: HasherResult, most: number): string {
  const rows = cases.map(({ outcome, id, test, mean, min, matchRate, checks }) => ({
    outcome,
    cells: [
      test === undefined ? "" : code(test),
      code(id),
      ...[mean, min, matchRate].map((value) => percent(value, 1)),
      describeChecks(checks),
    ],
  }));
  const cells = table(["", "Test", "Case", "Mean", "Min", "Match rate", "Expected"], rows, most, [
    "",
    "",
    "",
    "r",
    "r",
    "r",
    "",
  ]);
  return `<details><summary>${codeTag(name)}: ${count(cases.length, "case")}</summary>\n\n${cells}\n\n</details>`;
}

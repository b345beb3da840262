// Markdown lists and tables that can be cut to a number of rows.

import { markdownTable } from "markdown-table";
import type { CheckOutcome } from "../../results/checks.ts";
import type { Message } from "../../support/message.ts";
import { count } from "../../support/text.ts";
import { prose } from "./escape.ts";

export const ICONS: Record<CheckOutcome, string> = {
  pass: "✅",
  fail: "❌",
  inconclusive: "❔",
  accepted: "➖",
  ungated: "➖",
};

export function list(messages: Message[], maxRows: number): string {
  const items = messages.slice(0, maxRows).map((parts) => `- ${prose(parts)}`);
  if (messages.length > maxRows) items.push(`- … and ${messages.length - maxRows} more, in \`results.json\``);
  return items.join("\n");
}

export interface Row {
  /** Important rows are the last to be left out. */
  important?: boolean;
  cells: string[];
}

export function outcomeRow(outcome: CheckOutcome, cells: string[]): Row {
  return { important: outcome === "fail", cells: [ICONS[outcome], ...cells] };
}

/** A heading that ends in a colon marks a column of numbers. Without rows there is no table. */
export function table(header: string[], rows: Row[], maxRows: number): string {
  if (rows.length === 0) return "";
  const kept = new Set(rows.toSorted((a, b) => Number(b.important ?? 0) - Number(a.important ?? 0)).slice(0, maxRows));
  const body = rows.filter((row) => kept.has(row)).map(({ cells }) => cells);
  const align = header.map((heading) => (heading.endsWith(":") ? "r" : ""));
  const rest =
    rows.length > maxRows ? `\n\n… and ${count(rows.length - maxRows, "more row")}, in \`results.json\`.` : "";
  const headings = header.map((heading) => heading.replace(/:$/, ""));
  return markdownTable([headings, ...body], { align, alignDelimiters: false }) + rest;
}

/** A collapsed `<details>` element, or "" if `body` is empty. `summary` must already be HTML. */
export function collapsed(summary: string, body: string): string {
  return body && `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

import { count } from "../../../support/text.ts";
import { beforeAfter } from "../../before-after.ts";
import type { Finding } from "../../findings/define.ts";
import type { Report } from "../../report.ts";
import { costChanges } from "../../size-and-speed.ts";
import { ICONS, table } from "../blocks.ts";
import { prose } from "../escape.ts";

const MAX_FINDINGS = 5;
const MAX_HASHERS = 10;

/** What shows under the heading before a reader unfolds anything. */
export function summarySection({ results, findings, verdict }: Report, maxRows: number): string[] {
  const shown = findings.slice(0, Math.min(maxRows, MAX_FINDINGS));
  const { header, rows } = beforeAfter(results, verdict.outcome === "ungated");
  const cells = rows.map(({ hasher, cells }) => ({
    cells: [prose(hasher), ...cells.map(({ text, worse }) => (worse ? `**${text}**` : text))],
  }));
  return [
    ...shown.map((finding) => paragraphOf(finding, findings.length > 1 || finding.outcome !== verdict.outcome)),
    findings.length > shown.length
      ? `… and ${count(findings.length - shown.length, "more finding")}, in the report.`
      : "",
    table(header, cells, Math.min(maxRows, MAX_HASHERS)),
    costChanges(results)
      .slice(0, Math.min(maxRows, MAX_HASHERS))
      .map(({ text }) => prose(text))
      .join(" <br>"),
    prose(verdict.scope),
  ];
}

function paragraphOf({ outcome, title, detail, advice }: Finding, marked: boolean): string {
  const mark = outcome === "accepted" ? "Accepted:" : marked ? ICONS[outcome] : "";
  const lines = [title.length > 0 ? `**${prose(title)}**` : "", prose(detail), prose(advice)].filter(Boolean);
  return `${mark} ${lines.join(" <br>")}`.trim();
}

import { listSummaries } from "../databases.ts";
import type { Report } from "../report.ts";
import { line, type Style } from "./style.ts";

/** A paragraph for each list. */
export function databaseParagraphs(report: Report, { marks, dim }: Style): string[][] {
  return listSummaries(report).map(({ outcome, headline, sentences }) => [
    `${marks[outcome]} ${line(headline)}`,
    ...sentences.map((sentence) => dim(`  ${line(sentence)}`)),
  ]);
}

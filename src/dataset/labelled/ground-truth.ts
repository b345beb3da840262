// Reads the rows of a ground truth: a CSV file that says which references each query is a copy of.

import { posix } from "node:path";
import { maxBy } from "es-toolkit";
import { findHeader, type Table, tablesOf } from "../../spec/csv.ts";
import type { Row } from "../../support/csv.ts";
import { IMAGE, type ImageFile } from "../files.ts";
import type { FileFinder } from "./ids.ts";

const heading = (word: string, end = "") =>
  new RegExp(`^(${word})([ _-]?(ids?|file|name|filename|image|path))*${end}$`, "i");
const HEADINGS = [heading("query|queries"), heading("ref|references?")];
/** As in `reference_id_2`, or the `reference_id.1` that pandas makes of a repeated heading. */
const FURTHER_REFERENCE = heading("ref|references?", "[ _.-]?\\d*");
const VERDICT = /^(is[ _-]?)?(match(es|ed)?|copy|dup(licate)?|same|label|expect(ed)?)$/i;
const [YES, NO] = [/^(1(\.0)?|true|y(es)?|match)$/i, /^(0(\.0)?|false|no?|differ)$/i];
/** The rows by which the separator of a file without a header is chosen. */
const SAMPLED_ROWS = 100;

export interface GroundTruthRow extends Row {
  /** The ids as typed. `reference` is empty for a distractor. */
  query: string;
  reference: string;
}

type Finders = Record<"queries" | "references", FileFinder>;
type Columned = Table & { columns: number[] };

/** The rows below the header, or all but the titles if there is no header. */
export function readGroundTruth(
  file: string,
  queries: ImageFile[],
  finders: Finders,
): { rows: GroundTruthRow[]; fault?: string } {
  // An id may start with # too.
  const isComment = ({ cells: [first = ""] }: Row) =>
    /^#(\s|$)/.test(first) && finders.queries(first).length + finders.references(first).length === 0;
  const tables = tablesOf(file).map((table) => ({ ...table, rows: table.rows.filter((row) => !isComment(row)) }));
  const headed = findHeader(tables, HEADINGS);
  const { rows, columns, fault } = headed ?? withoutHeader(tables, queries, finders);
  const read = rows
    .map((row) => ({ ...row, query: row.cells[columns[0]!] ?? "", reference: row.cells[columns[1]!] ?? "" }))
    .filter(({ query, reference }) => query || reference);
  return { rows: read, fault: fault ?? (headed && ignoredLabel(headed.header, read, finders.references)) };
}

/** The other columns are not read, so none of them may say which images are copies. */
function ignoredLabel(header: string[], rows: GroundTruthRow[], referencesNamed: FileFinder): string | undefined {
  const mayBeReference = (column: number) =>
    column > header.findLastIndex(Boolean) || FURTHER_REFERENCE.test(header[column]!);
  const second = rows.find(({ cells, reference }) =>
    cells.some((cell, column) => {
      const named = cell && cell !== reference && mayBeReference(column) ? referencesNamed(cell) : [];
      return named.length > 0 && !named.includes(referencesNamed(reference)[0]!);
    }),
  );
  if (second) return `row ${second.number}: it names a second reference. Give each pair a row.`;

  const pairs = rows.filter(({ reference }) => reference);
  const isVerdict = (title: string, column: number) =>
    VERDICT.test(title) && pairs.every(({ cells: { [column]: cell } }) => !cell || YES.test(cell) || NO.test(cell));
  const verdicts = [...header.keys()].filter((column) => isVerdict(header[column]!, column));
  const denied = pairs.find(({ cells }) => verdicts.some((column) => NO.test(cells[column] ?? "")));
  const advice = "Every row counts as a pair of copies, so remove the rows of other pairs.";
  return denied && `row ${denied.number}: another column says that the two are not copies. ${advice}`;
}

function withoutHeader(tables: Table[], queries: ImageFile[], finders: Finders): Columned {
  // A row whose file is missing must not pass for a title, so a title must also look unlike the queries' names.
  const shapeOf = (id: string) => posix.basename(id.replaceAll("\\", "/")).replace(IMAGE, "").replace(/\d+/g, "0");
  const shapes = new Set(queries.map(({ path }) => shapeOf(path).toLowerCase()));
  const isId = (cell: string) => shapes.has(shapeOf(cell).toLowerCase());
  const fit = ({ rows }: Table) => rows.slice(0, SAMPLED_ROWS).filter(({ cells: [id = ""] }) => isId(id)).length;
  const table = maxBy(tables, fit)!;
  // A title that holds the separator differs from a row by its spaces, unless the files' names have some too.
  const isProse = (cells: string[]) =>
    ![...shapes].some((shape) => shape.includes(" ")) &&
    cells.some((cell) => cell.includes(" ")) &&
    cells.every((cell) => finders.references(cell).length === 0);
  const isTitle = ({ cells }: Row) => !isId(cells[0] ?? "") && (!cells.slice(1).some(Boolean) || isProse(cells));
  const start = table.rows.findIndex((row) => !isTitle(row));
  const rows = table.rows.slice(Math.max(0, start));
  // A third cell could be a second reference, which must not be dropped silently.
  const long = rows.find(({ cells }) => cells.slice(2).some(Boolean));
  const advice = "Give each pair a row, or add a header with the columns query_id and reference_id.";
  const fault = table.fault ?? (long && `row ${long.number}: it has more than two cells. ${advice}`);
  return { ...table, rows, columns: [0, 1], fault };
}

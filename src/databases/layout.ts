// Finds where a text file keeps its hashes. A file with one hash a line is a table with one column.
import { maxBy, range, sum, sumBy } from "es-toolkit";
import { firstRows, type Row, SEPARATORS } from "../support/csv.ts";
import { asCode, asName, message } from "../support/message.ts";
import { type EntryFormat, ListError, type ListFile } from "./list.ts";

export interface Layout {
  separator: string;
  /** The number of the first row after the titles and the header. */
  firstRow: number;
  /** From 0. */
  column: number;
  idColumn?: number;
}

/** A cell without `0x`, and without the marks that make a spreadsheet keep digits as text. */
export const hexOf = (cell = "") => (/^(?:0x|['=])/i.test(cell) ? cell.replace(/^(?:'|=")?(?:0x)?|["']$/gi, "") : cell);

export const isHex = (text: string) => /^[\da-f]+$/i.test(text);

/** A hash that was taken for a number, and lost its leading zeros or became 1.2E+15. Five digits rule out a year. */
const SHORTENED = /^(?=.*\d)[\da-f]{5,}$|^\d[.,]\d+e\+\d+$/i;

export function findLayout(list: ListFile, { hasher, length }: EntryFormat): Layout {
  const digits = Math.ceil(length / 4);
  const isHash = (cell?: string) => hexOf(cell).length === digits && isHex(hexOf(cell));
  const isMeantAsHash = (cell?: string) => looksLikeHash(hexOf(cell), digits);
  const scoreOf = (cells: (string | undefined)[]) => (cells.some(isHash) ? 1000 : Number(cells.some(isMeantAsHash)));
  // The space is for the output of `hashproof hash` and of similar tools.
  const tables = [...SEPARATORS, " "].map((separator) => ({ separator, rows: firstRows(list.file, separator) }));
  const { separator, rows } = maxBy(tables, (table) => sumBy(table.rows, ({ cells }) => scoreOf(cells)))!;
  const firstData = rows.findIndex(({ cells }) => cells.some(isMeantAsHash));
  if (firstData < 0) {
    const advice = message`${asName(hasher)} gives hashes of ${digits} hex digits.`;
    throw new ListError(list, message`has no hash in its first rows. ${advice}`);
  }

  const above = rows.slice(0, firstData);
  const headed = (heading: string) => above.map((row) => indexOf(heading, row)).findLast((index) => index >= 0);
  const given = (key: string, column: string | number | undefined) => {
    const index = typeof column === "string" ? headed(column) : column && column - 1;
    if (column === undefined || rows.some(({ cells }) => cells.length > index!)) return index;
    throw new ListError(list, message`has no column ${asName(String(column))}. Check ${asCode(key)}.`);
  };
  const idColumn = given("id-column", list.idColumn) ?? headed("id");
  const detect = () => {
    const scores = range(Math.max(...rows.map(({ cells }) => cells.length))).map((column) =>
      column === idColumn ? 0 : sumBy(rows, ({ cells }) => scoreOf([cells[column]])),
    );
    const best = [...scores.keys()].filter((column) => scores[column]! > Math.max(...scores) / 2);
    const named = [hasher, "hash"].map(headed).find((column) => best.includes(column!));
    if (best.length > 1 && named === undefined) {
      const which = best.map((column) => column + 1).join(" and ");
      throw new ListError(list, message`may have its hashes in columns ${which}. Set ${asCode("column")}.`);
    }
    return named ?? best[0] ?? idColumn!;
  };
  const column = given("column", list.column) ?? detect();
  if (column === idColumn && list.idColumn !== undefined)
    throw new ListError(list, message`has its hashes in the ${asCode("id-column")}, which reports would show.`);
  const firstRow = firstRowOf(above, rows[firstData]!, column, [hasher, list.column]);
  return { separator, firstRow, column, idColumn: column === idColumn ? undefined : idColumn };
}

/** The rows `above` the first hash may end in entries whose hash is damaged, and those must not pass for the header. */
function firstRowOf(above: Row[], firstData: Row, column: number, headings: unknown[]): number {
  const filled = above.filter(
    (row) => (row.cells[column] || areAlike(row, firstData)) && !row.cells[0]!.startsWith("#"),
  );
  const isNamed = ({ cells }: Row) => /^\w*hash$/i.test(cells[column] ?? "") || headings.includes(cells[column] ?? "");
  const isEntry = (row: Row) => areAlike(row, firstData) || SHORTENED.test(hexOf(row.cells[column]));
  const header = filled.findLast(isNamed) ?? filled.findLast((row) => !isEntry(row));
  return header ? header.number + 1 : (filled[0] ?? firstData).number;
}

const indexOf = (heading: string, { cells }: Row) =>
  cells.findIndex((cell) => cell.toLowerCase() === heading.toLowerCase());

/** A damaged hash in the first row must be an error, as in any other, and not be skipped as a title. */
function looksLikeHash(text: string, digits: number): boolean {
  const runs = text.split(/[^\da-f]/i).map(({ length }) => length);
  if (!/^\w+$/.test(text)) return !text.startsWith("#") && runs.some((run) => run >= Math.max(16, digits));
  return sum(runs) >= Math.max(Math.min(12, digits - 1), 0.75 * text.length);
}

/** Whether some column of two rows differs only in its numbers, as ids and dates do and a heading does not. */
function areAlike(one: Row, other: Row): boolean {
  const shapeOf = (cell = "") => cell.replace(/\d+/g, "0");
  return one.cells.some((cell, column) => /\d/.test(cell) && shapeOf(cell) === shapeOf(other.cells[column]));
}

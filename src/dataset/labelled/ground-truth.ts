// A CSV file that says which references each query is a copy of, as in the Image Similarity Challenge.

import { posix } from "node:path";
import { maxBy } from "es-toolkit";
import { findHeader, type Table, tablesOf } from "../../spec/csv.ts";
import { groupBy } from "../../support/collections.ts";
import type { Row } from "../../support/csv.ts";
import { asPath, listOf, type Message, message } from "../../support/message.ts";
import { IMAGE, type ImageFile } from "../files.ts";

const heading = (word: string) => new RegExp(`^(${word})([ _-]?(ids?|file|name|filename|image|path))*$`, "i");
const HEADINGS = [heading("query|queries"), heading("ref|references?")];
/** The rows by which the separator of a file without a header is chosen. */
const SAMPLED_ROWS = 100;

export interface GroundTruthRow extends Row {
  /** The ids as typed. `reference` is empty for a distractor. */
  query: string;
  reference: string;
}

/** Gives the files that an id may name: none, one, or several if it is ambiguous. */
export type FileFinder = (id: string) => ImageFile[];

/** An id is a file's name or the end of its path, with or without the ending. Letter case only settles a tie. */
export function fileFinder(files: ImageFile[]): FileFinder {
  const keyOf = (path: string) => posix.basename(path).replace(IMAGE, "").normalize().toLowerCase();
  const byKey = groupBy(files, ({ path }) => keyOf(path));
  return (id) => {
    const typed = posix.normalize(id.replaceAll("\\", "/")).normalize();
    const namedBy = (fold: (text: string) => string) =>
      (byKey.get(keyOf(typed)) ?? []).filter(({ path, file }) =>
        [`/${path}`, `/${path.replace(IMAGE, "")}`, `/${file.replaceAll("\\", "/")}`].some((spelling) =>
          fold(spelling.normalize()).endsWith(fold(`/${typed}`)),
        ),
      );
    const exact = namedBy((text) => text);
    return exact.length > 0 ? exact : namedBy((text) => text.toLowerCase());
  };
}

/** Says what is wrong unless the id names exactly one of the dataset's `role`, such as "queries". */
export function idFault(id: string, found: ImageFile[], role: string): Message | undefined {
  if (found.length === 1) return undefined;
  if (id === "") return ["it has a reference but no query."];
  if (found.length === 0)
    return message`none of the ${role} is named ${asPath(id)}. An id is a file's name, with or without its ending.`;
  const names = listOf(found.map(({ path }) => asPath(path)));
  return message`${asPath(id)} could be any of ${names}. Write it with its folder and ending.`;
}

/** The rows below the header, or all but the titles if there is no header. */
export function readGroundTruth(file: string, queries: ImageFile[]): { rows: GroundTruthRow[]; fault?: string } {
  const tables = tablesOf(file);
  const { rows, columns, fault } = findHeader(tables, HEADINGS) ?? withoutHeader(tables, queries);
  const read = rows.map((row) => ({
    ...row,
    query: row.cells[columns[0]!] ?? "",
    reference: row.cells[columns[1]!] ?? "",
  }));
  return { rows: read.filter(({ query, reference }) => query || reference), fault };
}

function withoutHeader(tables: Table[], queries: ImageFile[]): Table & { columns: number[] } {
  // A row whose file is missing must not pass for a title, so a title must also look unlike the queries' names.
  const shapeOf = (id: string) => posix.basename(id.replaceAll("\\", "/")).replace(IMAGE, "").replace(/\d+/g, "0");
  const shapes = new Set(queries.map(({ path }) => shapeOf(path).toLowerCase()));
  const isId = (cell: string) => shapes.has(shapeOf(cell).toLowerCase());
  const fit = ({ rows }: Table) => rows.slice(0, SAMPLED_ROWS).filter(({ cells: [id = ""] }) => isId(id)).length;
  const table = maxBy(tables, fit)!;
  const start = table.rows.findIndex(({ cells: [first = "", ...others] }) => isId(first) || others.some(Boolean));
  const rows = table.rows.slice(Math.max(0, start));
  // A third cell could be a second reference, which must not be dropped silently.
  const long = rows.find(({ cells }) => cells.slice(2).some(Boolean));
  const advice = "Give each pair a row, or add a header with the columns query_id and reference_id.";
  const fault = table.fault ?? (long && `row ${long.number}: it has more than two cells. ${advice}`);
  return { ...table, rows, columns: [0, 1], fault };
}

// CSV files as people save them: with any usual separator, padded cells, blank rows, and titles above the header.

import { type Row, readRows, SEPARATORS } from "../support/csv.ts";
import { asName, type Message, message } from "../support/message.ts";
import { quote } from "../support/text.ts";
import type { Path, Source } from "./source.ts";

/** Limits the mistakes reported for a CSV file, which tends to repeat one mistake in every row. */
const MAX_REPORTS = 20;

export interface Table {
  /** Without the blank ones. */
  rows: Row[];
  /** Set if the text is not valid CSV, such as "row 3: Quoted field unterminated. Check its quotes." */
  fault?: string;
}

/** The file split by each separator. Only the caller can tell from the cells which one is right. */
export function tablesOf(file: string): Table[] {
  return SEPARATORS.map((separator) => {
    const rows = [...readRows(file, separator)];
    const broken = rows.find(({ fault }) => fault);
    return { rows, fault: broken && `row ${broken.number}: ${broken.fault}` };
  });
}

/** The first table with a row that has all `headings`: that row's cells, the rows below it, and each heading's column. */
export function findHeader(
  tables: Table[],
  headings: RegExp[],
): (Table & { header: string[]; columns: number[] }) | undefined {
  const columnsOf = ({ cells }: Row) => headings.map((heading) => cells.findIndex((cell) => heading.test(cell)));
  for (const table of tables) {
    const at = table.rows.findIndex((row) => !columnsOf(row).includes(-1));
    const header = table.rows[at];
    if (header) return { ...table, header: header.cells, rows: table.rows.slice(at + 1), columns: columnsOf(header) };
  }
  return undefined;
}

/** Gives a function that reports a mistake in a row of the file `name`, at the key of the spec that names the file. */
export function rowReporter(source: Pick<Source, "report">, at: Path, name: string) {
  let reports = 0;
  return ({ number }: Pick<Row, "number">, mistake: Message) => {
    if (++reports <= MAX_REPORTS) source.report(at, message`${asName(name)}, row ${number}: ${mistake}`);
    else if (reports === MAX_REPORTS + 1) source.report(at, `${quote(name)} has more mistakes than these.`);
  };
}

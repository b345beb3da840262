import { type Row } from "../support/csv.ts";
import { type Message } from "../support/message.ts";
import type { Path, Source } from "./source.ts";
export interface Table {
    /** Without the blank ones. */
    rows: Row[];
    /** Set if the text is not valid CSV, such as "row 3: Quoted field unterminated. Check its quotes." */
    fault?: string;
}
/** The file split by each separator. Only the caller can tell from the cells which one is right. */
export declare function tablesOf(file: string): Table[];
/** The first table with a row that has all `headings`: that row's cells, the rows below it, and each heading's column. */
export declare function findHeader(tables: Table[], headings: RegExp[]): (Table & {
    header: string[];
    columns: number[];
}) | undefined;
/** Gives a function that reports a mistake in a row of the file `name`, at the key of the spec that names the file. */
export declare function rowReporter(source: Pick<Source, "report">, at: Path, name: string): ({ number }: Pick<Row, "number">, mistake: Message) => void;

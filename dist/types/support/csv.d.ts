export declare const SEPARATORS: string[];
export interface Row {
    /** From 1, as a spreadsheet counts them. */
    number: number;
    /** Without the white space around them. */
    cells: string[];
    /** Why the row cannot be split into cells. The text never quotes the file. */
    fault?: string;
}
/** The rows that are not blank. */
export declare function readRows(file: string, separator: string): Generator<Row>;
/** The rows at the start of a file, from which to tell its separator and its header. */
export declare function firstRows(file: string, separator: string): Row[];

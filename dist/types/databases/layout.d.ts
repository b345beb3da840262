import { type EntryFormat, type ListFile } from "./list.ts";
export interface Layout {
    separator: string;
    /** The number of the first row after the titles and the header. */
    firstRow: number;
    /** From 0. */
    column: number;
    idColumn?: number;
}
/** A cell without `0x`, and without the marks that make a spreadsheet keep digits as text. */
export declare const hexOf: (cell?: string) => string;
export declare const isHex: (text: string) => boolean;
export declare function findLayout(list: ListFile, { hasher, length }: EntryFormat): Layout;

import { type Block } from "./block.ts";
import { type EntryFormat, type ListFile } from "./list.ts";
export declare function readText(list: ListFile, format: EntryFormat, { bytes, stride, capacity }: Block): Generator<number>;
/** The ids of some entries, by their indexes. Reading the file again spares keeping an id for every entry. */
export declare function readIds(list: ListFile, format: EntryFormat, indexes: Set<number>): Map<number, string>;

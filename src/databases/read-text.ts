// Reads a list of hex hashes: one a line, or a column of a CSV file.
import { type Row, readRows } from "../support/csv.ts";
import { asName, type Message, message } from "../support/message.ts";
import { count, oneLine } from "../support/text.ts";
import { type Block, writeHex } from "./block.ts";
import { findLayout, hexOf, isHex, type Layout } from "./layout.ts";
import { type EntryFormat, ListError, type ListFile } from "./list.ts";

const MAX_ID_LENGTH = 80;

export function* readText(list: ListFile, format: EntryFormat, { bytes, stride, capacity }: Block): Generator<number> {
  const { hasher, kind, length } = format;
  if (kind !== "bits")
    throw new ListError(list, message`must be a .npy file, since ${asName(hasher)} gives embeddings.`);
  const layout = findLayout(list, format);
  const digits = Math.ceil(length / 4);
  let filled = 0;
  for (const row of readRows(list.file, layout.separator)) {
    if (row.fault && row.number >= layout.firstRow) throw new ListError(list, row.fault, row.number);
    if (!isEntry(row, layout)) continue;
    const hex = hexOf(row.cells[layout.column]);
    if (hex.length !== digits || !writeHex(bytes, filled * stride, hex))
      throw new ListError(list, describeBadHash(hex, hasher, digits), row.number);
    if (bytes[filled * stride]! >> (length % 8 || 8))
      throw new ListError(list, `the hash has more than ${length} bits.`, row.number);
    if (++filled === capacity) {
      yield filled;
      filled = 0;
    }
  }
  if (filled > 0) yield filled;
}

function describeBadHash(hex: string, hasher: string, digits: number): Message {
  if (!isHex(hex)) return [hex ? "the hash is not hex." : "the hash is missing."];
  return message`the hash has ${count(hex.length, "hex digit")}, but those of ${asName(hasher)} have ${digits}.`;
}

function isEntry({ number, cells }: Row, { firstRow, column }: Layout): boolean {
  // An id may start with # too, so such a row is a comment only if it has no hash.
  return number >= firstRow && !(cells[0]!.startsWith("#") && !isHex(hexOf(cells[column])));
}

/** The ids of some entries, by their indexes. Reading the file again spares keeping an id for every entry. */
export function readIds(list: ListFile, format: EntryFormat, indexes: Set<number>): Map<number, string> {
  const layout = findLayout(list, format);
  const ids = new Map<number, string>();
  if (layout.idColumn === undefined || indexes.size === 0) return ids;
  let [index, left] = [0, indexes.size];
  for (const row of readRows(list.file, layout.separator)) {
    if (!isEntry(row, layout) || !indexes.has(index++)) continue;
    const id = row.cells[layout.idColumn];
    // Files are often named by their hash, and such an id would show the entry.
    if (id && !id.toLowerCase().includes(hexOf(row.cells[layout.column]).toLowerCase().slice(0, 8)))
      ids.set(index - 1, oneLine(id).slice(0, MAX_ID_LENGTH));
    if (--left === 0) break;
  }
  return ids;
}

// Reads CSV as people save it. Files are read piece by piece, since a list of hashes can be larger than any string.
import { closeSync, openSync, readSync } from "node:fs";
import Papa from "papaparse";

export const SEPARATORS = [",", ";", "\t", "|"];

const PIECE_BYTES = 1 << 16;
/** An unclosed quote makes one row of the rest of the file. This limit ends that early. */
const MAX_ROW_LENGTH = 1 << 21;

export interface Row {
  /** From 1, as a spreadsheet counts them. */
  number: number;
  /** Without the white space around them. */
  cells: string[];
  /** Why the row cannot be split into cells. The text never quotes the file. */
  fault?: string;
}

/** The rows that are not blank. */
export function* readRows(file: string, separator: string): Generator<Row> {
  for (const rows of readBatches(file, separator)) yield* rows;
}

/** The rows at the start of a file, from which to tell its separator and its header. */
export function firstRows(file: string, separator: string): Row[] {
  const first: Row[] = [];
  for (const rows of readBatches(file, separator)) if (first.push(...rows) >= 100) break;
  return first;
}

function* readBatches(file: string, delimiter: string): Generator<Row[]> {
  const parser = new Papa.Parser({ delimiter, newline: "\n" });
  let [unparsed, before] = ["", 0];
  for (const { text, isLast } of readPieces(file)) {
    unparsed += text;
    // Until the last piece, the parser leaves the last row alone, since that may be incomplete.
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(unparsed, 0, !isLast);
    const faults = new Map(errors.map(({ row, message }) => [row, `${message}. Check its quotes.`]));
    const rows = data.map(
      (cells, index): Row => ({
        number: before + index + 1,
        cells: cells.map((cell) => cell.trim()),
        fault: faults.get(index),
      }),
    );
    yield rows.filter(({ cells, fault }) => fault || cells.some(Boolean));
    before += data.length;
    unparsed = unparsed.slice(meta.cursor);
    if (unparsed.length > MAX_ROW_LENGTH)
      return yield [{ number: before + 1, cells: [], fault: "The row does not end. Check its quotes." }];
  }
}

/** The text without its byte-order mark, and with \n for every kind of line break. */
function* readPieces(file: string): Generator<{ text: string; isLast: boolean }> {
  const descriptor = openSync(file, "r");
  try {
    const bytes = Buffer.alloc(PIECE_BYTES);
    let length = readSync(descriptor, bytes);
    const decoder = new TextDecoder({ fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)] ?? "utf-8");
    for (let afterReturn = false; length > 0; length = readSync(descriptor, bytes)) {
      const text = decoder.decode(bytes.subarray(0, length), { stream: true });
      // A piece can end in the middle of \r\n.
      const rest = text.slice(afterReturn && text[0] === "\n" ? 1 : 0);
      yield { text: rest.replaceAll("\r\n", "\n").replaceAll("\r", "\n"), isLast: false };
      afterReturn = text.endsWith("\r");
    }
    yield { text: decoder.decode(), isLast: true };
  } finally {
    closeSync(descriptor);
  }
}

import { HashproofError } from "../support/errors.ts";
import { Cursor } from "./cursor.ts";
import { decodeLzfse } from "./lzfse/index.ts";

/** The limit of a file, wrapped or not. The description of a network of 200 layers takes about a tenth of one. */
const MOST_MIB = 16;

/** The content of a file that may be wrapped: `pbze`, a chunk size, then chunks that each state both their sizes. */
export function unwrap(file: Buffer): Buffer {
  assertWithinLimit(file.length);
  if (file.toString("latin1", 0, 4) !== "pbze") return file;
  const input = new Cursor(file);
  input.take(12);
  const readSize = () => Number(input.take(8).readBigUInt64BE());
  const chunks: Buffer[] = [];
  let total = 0;
  do {
    const size = readSize();
    total += size;
    assertWithinLimit(total);
    chunks.push(decodeLzfse(input.take(readSize()), size));
  } while (input.left > 0);
  return Buffer.concat(chunks);
}

function assertWithinLimit(bytes: number): void {
  if (bytes > MOST_MIB << 20) throw new HashproofError(`holds over ${MOST_MIB} MiB, which is the limit.`);
}

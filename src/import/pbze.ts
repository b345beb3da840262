import { HashproofError } from "../errors.ts";
import { Cursor } from "./cursor.ts";
import { decodeLzfse } from "./lzfse/index.ts";

/** What a wrapped file may decode to. A network of 200 layers takes less than a tenth of one. */
const MOST_MIB = 16;

/** The content of a file that may be wrapped: `pbze`, a chunk size, then chunks that each state both their sizes. */
export function unwrap(file: Buffer): Buffer {
  if (file.toString("latin1", 0, 4) !== "pbze") return file;
  const input = new Cursor(file);
  input.take(12);
  const readSize = () => Number(input.take(8).readBigUInt64BE());
  const chunks: Buffer[] = [];
  let total = 0;
  do {
    const size = readSize();
    total += size;
    if (total > MOST_MIB << 20) throw new HashproofError(`unpacks to over ${MOST_MIB} MiB, which is the limit.`);
    chunks.push(decodeLzfse(input.take(readSize()), size));
  } while (input.left > 0);
  return Buffer.concat(chunks);
}

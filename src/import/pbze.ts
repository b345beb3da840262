import { HashproofError } from "../support/errors.ts";
import { Cursor } from "./cursor.ts";
import { decodeLzfse } from "./lzfse/index.ts";

/** The size limit, before and after decompression. A network of 200 layers takes about 0.1 MiB to describe. */
const MAX_MIB = 16;

/**
 * Decompresses a file if it is in the pbze format: `pbze`, a chunk size, then LZFSE chunks that each start with their
 * decoded and their encoded size.
 */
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
  if (bytes > MAX_MIB << 20) throw new HashproofError(`holds over ${MAX_MIB} MiB, which is the limit.`);
}

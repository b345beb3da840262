import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { HashproofError } from "../errors.ts";
import { isLfsPointer, LFS_CURE } from "../lfs.ts";
import { quote } from "../text.ts";

/** A file's SHA-256. `name` is what errors call it. */
export async function digestFile(file: string, name: string): Promise<string> {
  const sha256 = createHash("sha256");
  const stream = createReadStream(file, { highWaterMark: 1 << 20 });
  for await (const chunk of stream) {
    if (stream.bytesRead === chunk.length && isLfsPointer(chunk)) {
      throw new HashproofError(`${quote(name)} is a Git LFS pointer. ${LFS_CURE}`);
    }
    sha256.update(chunk);
  }
  return sha256.digest("hex");
}

import { lstatSync } from "node:fs";
import { join } from "node:path";
import type { Results } from "../index.ts";
import { readResults } from "../index.ts";
import { HashproofError } from "../support/errors.ts";
import { quote } from "../support/text.ts";

const MAX_MIB = 256;

/** Reads the results that another job uploaded. Whoever wrote the pull request chose every byte of them. */
export async function readUploaded(path: string): Promise<Results> {
  const find = (file: string) => lstatSync(file, { throwIfNoEntry: false });
  const file = find(path)?.isDirectory() ? join(path, "results.json") : path;
  const found = find(file);
  if (!found) throw new HashproofError(`The run left no results at ${quote(file)}. Its own log says why.`);
  // A link could name any file of this job, which a parser's error would then quote.
  if (!found.isFile()) throw new HashproofError(`${quote(file)} is not a plain file.`);
  if (found.size > MAX_MIB * 2 ** 20) throw new HashproofError(`${quote(file)} is past the limit of ${MAX_MIB} MiB.`);
  return readResults(file);
}

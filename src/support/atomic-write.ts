import { randomUUID } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { HashproofError, messageOf } from "./errors.ts";
import { quote } from "./text.ts";

/** A file's content, or a function that hands it over piece by piece. */
export type Content = string | Uint8Array | ((append: (piece: string | Uint8Array) => void) => void);

/**
 * Writes temporary files and then renames them all, so that a full disk leaves the old files as they were. It is
 * synchronous, so that no signal handler can run between the renames.
 */
export function writeAtomically(files: Iterable<readonly [file: string, content: Content]>): void {
  const staged: [partial: string, file: string][] = [];
  try {
    for (const [file, content] of files) {
      const partial = `${file}.${randomUUID().slice(0, 8)}.partial`;
      staged.push([partial, file]);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(partial, typeof content === "function" ? "" : content);
      if (typeof content === "function") content((piece) => appendFileSync(partial, piece));
    }
    for (const [partial, file] of staged) renameSync(partial, file);
  } catch (error) {
    for (const [partial] of staged) if (existsSync(partial)) rmSync(partial);
    throw new HashproofError(`Cannot write ${quote(staged.at(-1)?.[1] ?? "")}: ${messageOf(error)}`);
  }
}

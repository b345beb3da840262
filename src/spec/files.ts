// The files that a spec names.
import { existsSync, statSync } from "node:fs";
import { resolvePath } from "../support/paths.ts";
import { quote } from "../support/text.ts";

/** Says what is wrong, unless `file` is one. `path` is how the spec spells it. */
export function missingFile(
  file: string,
  path: string,
  advice = "Paths are relative to the spec.",
): string | undefined {
  if (!existsSync(file)) return `there is no file ${quote(path)}. ${advice}`;
  return statSync(file).isFile() ? undefined : `${quote(path)} is not a file. Name one in it.`;
}

/** As `resolvePath`. A name made on a Mac may hold "é" as two characters where a keyboard types one, or the reverse. */
export function locate(folder: string, path: string): string {
  const spellings = [path, path.normalize("NFC"), path.normalize("NFD")].map((each) => resolvePath(folder, each));
  return spellings.find(existsSync) ?? spellings[0]!;
}

// The files that a spec names.

import { existsSync, statSync } from "node:fs";
import { type Message, message, type Part } from "../support/message.ts";
import { resolvePath } from "../support/paths.ts";

/** Says what is wrong if `file` is not an existing file. `path` is how the user spelled it. */
export function missingFile(file: string, path: Part, advice = "Paths are relative to the spec."): Message | undefined {
  if (!existsSync(file)) return message`there is no file ${path}. ${advice}`;
  return statSync(file).isFile() ? undefined : message`${path} is not a file. Name one in it.`;
}

/** Like `resolvePath`, but tries both Unicode forms, since "é" may be one character as typed and two on a Mac's disk. */
export function locate(folder: string, path: string): string {
  const spellings = [path, path.normalize("NFC"), path.normalize("NFD")].map((each) => resolvePath(folder, each));
  return spellings.find(existsSync) ?? spellings[0]!;
}

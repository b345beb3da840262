// Where a part of the spec refers to its hashers.

import { suggest } from "../support/suggest.ts";
import { quote } from "../support/text.ts";
import type { Path, Source } from "./source.ts";

/** The schema reports a name that is no text, and a spec with no hashers. */
export function checkHasherName(source: Source, path: Path, name: unknown, known: string[], part?: "key"): void {
  if (typeof name === "string" && known.length > 0 && !known.includes(name)) {
    source.report(path, `unknown hasher ${quote(name)}. ${suggest(name, known)}`, part);
  }
}

/** The names at `path`, or all of `known` if it has none. */
export function readHasherNames(
  source: Source,
  path: Path,
  given: string | string[] | undefined,
  known: string[],
): string[] {
  const names = given === undefined ? known : [given].flat();
  for (const [position, name] of names.entries()) checkHasherName(source, [...path, position], name, known);
  return names;
}

// Checks the references to hashers in other sections of the spec.

import { suggest } from "../support/suggest.ts";
import { quote } from "../support/text.ts";
import type { Path, Source } from "./source.ts";

/** Ignores a name that is not a string, and a spec with no hashers, since schema validation reports both. */
export function checkHasherName(source: Source, path: Path, name: unknown, known: string[], part?: "key"): void {
  if (typeof name === "string" && known.length > 0 && !known.includes(name)) {
    source.report(path, `unknown hasher ${quote(name)}. ${suggest(name, known)}`, part);
  }
}

/** Checks and returns the `given` names. If none are given, it returns all the `known` ones. */
export function readHasherNames(source: Source, path: Path, given: string | string[] | undefined, known: string[]) {
  const names = given === undefined ? known : [given].flat();
  for (const [position, name] of names.entries()) checkHasherName(source, [...path, position], name, known);
  return names;
}

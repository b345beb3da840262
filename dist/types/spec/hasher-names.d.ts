import type { Path, Source } from "./source.ts";
/** Ignores a name that is not a string, and a spec with no hashers, since schema validation reports both. */
export declare function checkHasherName(source: Source, path: Path, name: unknown, known: string[], part?: "key"): void;
/** Checks and returns the `given` names. If none are given, it returns all the `known` ones. */
export declare function readHasherNames(source: Source, path: Path, given: string | string[] | undefined, known: string[]): string[];

import type { Path, Source } from "./source.ts";
/** The schema reports a name that is no text, and a spec with no hashers. */
export declare function checkHasherName(source: Source, path: Path, name: unknown, known: string[], part?: "key"): void;
/** The names at `path`, or all of `known` if it has none. */
export declare function readHasherNames(source: Source, path: Path, given: string | string[] | undefined, known: string[]): string[];

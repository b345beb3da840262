import { HashproofError } from "../errors.ts";
/** The keys and indexes that lead to a value. */
export type Path = readonly (string | number)[];
export interface Problem {
    file: string;
    line: number;
    column: number;
    message: string;
}
/** Every mistake found in a spec, in the order of the file. */
export declare class SpecError extends HashproofError {
    readonly problems: Problem[];
    constructor(problems: Problem[]);
}
/** A YAML text's value, where each part of it stands, and the mistakes found in it so far. */
export interface Source {
    value: unknown;
    /** False while the files that hashers and transforms name may be yet to be made by a `setup`. */
    checksFiles: boolean;
    /** The line of the key that holds a value, or of the nearest one above it that exists. */
    lineOf(path: Path): number;
    /** A scalar as it was typed, so that version 1.10 is not 1.1. */
    typedAt(path: Path): string | undefined;
    report(path: Path, message: string, part?: "key" | "value"): void;
    throwIfReported(): void;
}
export declare function parseSource(text: string, file: string): Source;

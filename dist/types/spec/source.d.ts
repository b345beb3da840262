import { HashproofError } from "../support/errors.ts";
import { type Message } from "../support/message.ts";
/** The keys and indexes that lead to a value. */
export type Path = readonly (string | number)[];
export interface Problem {
    file: string;
    line: number;
    column: number;
    message: string;
}
type Reported = Omit<Problem, "message"> & {
    parts: Message;
};
/** Every mistake found in a spec, in the order of the file. */
export declare class SpecError extends HashproofError {
    readonly problems: Problem[];
    constructor(reported: Reported[]);
}
/** A parsed YAML text: its value, the position of each part, and the mistakes reported so far. */
export interface Source {
    value: unknown;
    /** Whether the files that hashers and transforms name must exist. False if a `setup` may still create them. */
    checksFiles: boolean;
    /** The line of the key at `path`, or of its nearest ancestor that exists. */
    lineOf(path: Path): number;
    /** A scalar as it was typed, so that version 1.10 is not 1.1. */
    typedAt(path: Path): string | undefined;
    report(path: Path, mistake: string | Message, part?: "key" | "value"): void;
    /** Reports a mistake and returns an empty list, so that a reader can stop with `return source.refuse(…)`. */
    refuse(path: Path, mistake: string | Message, part?: "key" | "value"): [];
    throwIfReported(): void;
}
export declare const isMapping: (value: unknown) => value is Record<string, unknown>;
export declare function parseSource(text: string, file: string): Source;
export {};

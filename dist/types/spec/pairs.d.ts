import * as Type from "typebox/type";
import { type Message } from "../support/message.ts";
import type { Source } from "./source.ts";
declare const EXPECTS: readonly ["match", "differ"];
export declare const PairsSchema: Type.TObject<{
    match: Type.TOptional<Type.TArray<Type.TArray<Type.TString>>>;
    differ: Type.TOptional<Type.TArray<Type.TArray<Type.TString>>>;
    file: Type.TOptional<Type.TString>;
    hashers: Type.TOptional<Type.TUnsafe<string | string[]>>;
}>;
export interface NamedPair {
    /** As the user typed them. */
    paths: [string, string];
    expect: (typeof EXPECTS)[number];
    hashers: string[];
    /** The line of the spec that lists the pair, or that names its CSV file. */
    line: number;
    /** Set if a CSV file lists it. Unlike the spec, that file is private in a private run. */
    fromFile?: true;
    /** Reports a mistake where the user typed the pair. */
    report(mistake: Message): void;
}
/** Lets a later run tell that a pair was dropped. It is a digest, because file names may be private. */
export declare function digestPair({ paths, expect, hashers }: NamedPair): {
    digest: string;
    hashers: string[];
};
/** `given` must already be valid by `PairsSchema`. */
export declare function readPairs(source: Source, folder: string, given: Type.Static<typeof PairsSchema> | undefined, known: string[]): NamedPair[];
export {};

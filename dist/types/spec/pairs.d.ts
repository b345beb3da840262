import * as Type from "typebox/type";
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
    /** Of the spec. */
    line: number;
    /** Reports a mistake where the user typed the pair. */
    complain(message: string): void;
}
/** `given` has passed its schema. */
export declare function readPairs(source: Source, folder: string, given: Type.Static<typeof PairsSchema> | undefined, known: string[]): NamedPair[];
export {};

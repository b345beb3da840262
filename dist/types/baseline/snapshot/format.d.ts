import * as Type from "typebox/type";
import { HashproofError } from "../../support/errors.ts";
declare const LINES: {
    case: Type.TObject<{
        hasher: Type.TString;
        id: Type.TString;
        signature: Type.TString;
    }>;
    database: Type.TObject<{
        size: Type.TInteger;
        digest: Type.TString;
        sketch: Type.TOptional<Type.TArray<Type.TInteger>>;
        extraDigest: Type.TString;
        extraHits: Type.TInteger;
        madeBy: Type.TOptional<Type.TString>;
        hasher: Type.TString;
        name: Type.TString;
    }>;
    hash: Type.TObject<{
        hasher: Type.TString;
        fixture: Type.TString;
        hash: Type.TString;
        /** For each of the hasher's cases, in the order of their ids: a Hamming distance, or a cosine. */
        copies: Type.TArray<Type.TNumber>;
        orientations: Type.TOptional<Type.TArray<Type.TString>>;
        sha256: Type.TString;
        /** The names of the lists in which it matches an entry. */
        hits: Type.TOptional<Type.TArray<Type.TString>>;
        /** The anchor's scores in the order of `copies`, if they differ from this line's own. */
        anchor: Type.TOptional<Type.TObject<{
            copies: Type.TArray<Type.TNumber>;
            matched: Type.TArray<Type.TInteger>;
        }>>;
    }>;
    hasher: Type.TObject<{
        name: Type.TString;
        version: Type.TOptional<Type.TString>;
        /** Absent for the user's own code, where any edit would change it. */
        fingerprint: Type.TOptional<Type.TString>;
        metric: Type.TString;
        length: Type.TInteger;
        modelBytes: Type.TOptional<Type.TInteger>;
        threshold: Type.TNumber;
        declined: Type.TOptional<Type.TObject<{
            images: Type.TInteger;
            extra: Type.TInteger;
            copies: Type.TInteger;
        }>>;
        distinct: Type.TOptional<Type.TObject<{
            pairs: Type.TInteger;
            falseMatches: Type.TInteger;
            rateLowerBound: Type.TNumber;
            rateUpperBound: Type.TNumber;
        }>>;
    }>;
    /** One image of a dataset. */
    image: Type.TObject<{
        digest: Type.TString;
        role: Type.TEnum<["query", "reference"]>;
        labels: Type.TArray<Type.TString>;
        dataset: Type.TString;
    }>;
    /** One hasher's hash of a dataset's image, followed by any other orientations. */
    imageHash: Type.TObject<{
        hasher: Type.TString;
        digest: Type.TString;
        hash: Type.TArray<Type.TString>;
    }>;
    /** Present if the lines were sealed with a secret, and not with the key that is derived from the images. */
    key: Type.TObject<{
        kind: Type.TLiteral<"secret">;
    }>;
    rule: Type.TObject<{
        key: Type.TString;
        hasher: Type.TOptional<Type.TString>;
        case: Type.TOptional<Type.TString>;
        item: Type.TOptional<Type.TString>;
        value: Type.TOptional<Type.TString>;
        strictness: Type.TNumber;
        line: Type.TOptional<Type.TInteger>;
    }>;
    /** A line of another kind, encrypted. The other fields let a reviewer see what it belongs to. */
    sealed: Type.TObject<{
        hasher: Type.TOptional<Type.TString>;
        dataset: Type.TOptional<Type.TString>;
        fixture: Type.TOptional<Type.TString>;
        line: Type.TString;
    }>;
};
/** A snapshot's lines, grouped by their first word. */
export type Snapshot = {
    [Kind in keyof typeof LINES]: Type.Static<(typeof LINES)[Kind]>[];
};
export declare const emptySnapshot: () => Snapshot;
export declare const formatLine: (kind: string, content: object) => string;
export declare function formatSnapshot(snapshot: Snapshot): string;
/** A snapshot that cannot be used, but may be written again. */
export declare class DamagedSnapshot extends HashproofError {
    constructor(name: string, reason: string);
}
/** `name` is the snapshot's name in errors. Errors never quote its content, which may be private. */
export declare function parseSnapshot(text: string, name: string): Snapshot;
export declare function parseLines(lines: string[], name: string): Snapshot;
export {};

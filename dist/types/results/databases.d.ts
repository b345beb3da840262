import * as Type from "typebox/type";
/** The keys of a database's `expect`, and the figure that each limits. */
export declare const DATABASE_LIMITS: {
    readonly "max-hit-rate": "hitRate";
    readonly "max-hits": "hits";
    readonly "max-duplicates": "duplicates";
    readonly "max-flat": "flat";
};
export type DatabaseExpectation = keyof typeof DATABASE_LIMITS;
export declare const DATABASE_EXPECTATIONS: DatabaseExpectation[];
declare const Entry: Type.TObject<{
    number: Type.TInteger;
    id: Type.TOptional<Type.TString>;
}>;
/** What a later run needs of a list, besides the fixtures that hit. */
export declare const DatabaseFacts: Type.TObject<{
    size: Type.TInteger;
    digest: Type.TString;
    sketch: Type.TOptional<Type.TArray<Type.TInteger>>;
    extraDigest: Type.TString;
    extraHits: Type.TInteger;
    madeBy: Type.TOptional<Type.TString>;
}>;
declare const DatabaseComparison: Type.TObject<{
    images: Type.TInteger;
    before: Type.TInteger;
    after: Type.TInteger;
    newHits: Type.TArray<Type.TString>;
    baseSize: Type.TInteger;
    listChanged: Type.TBoolean;
    replaced: Type.TOptional<Type.TInteger>;
    hasherChanged: Type.TBoolean;
    drifted: Type.TInteger;
}>;
export declare const DatabaseResult: Type.TObject<{
    size: Type.TInteger;
    digest: Type.TString;
    sketch: Type.TOptional<Type.TArray<Type.TInteger>>;
    extraDigest: Type.TString;
    extraHits: Type.TInteger;
    madeBy: Type.TOptional<Type.TString>;
    queries: Type.TInteger;
    hits: Type.TInteger;
    hitRate: Type.TNumber;
    hitRateLowerBound: Type.TNumber;
    hitRateUpperBound: Type.TNumber;
    hitFixtures: Type.TArray<Type.TInteger>;
    nearest: Type.TArray<Type.TArray<Type.TNumber>>;
    matches: Type.TArray<Type.TObject<{
        path: Type.TString;
        entry: Type.TObject<{
            number: Type.TInteger;
            id: Type.TOptional<Type.TString>;
        }>;
    }>>;
    attractors: Type.TArray<Type.TObject<{
        entry: Type.TObject<{
            number: Type.TInteger;
            id: Type.TOptional<Type.TString>;
        }>;
        images: Type.TInteger;
    }>>;
    duplicates: Type.TInteger;
    duplicateExamples: Type.TArray<Type.TObject<{
        entry: Type.TObject<{
            number: Type.TInteger;
            id: Type.TOptional<Type.TString>;
        }>;
        first: Type.TObject<{
            number: Type.TInteger;
            id: Type.TOptional<Type.TString>;
        }>;
    }>>;
    flat: Type.TInteger;
    flatExamples: Type.TArray<Type.TObject<{
        number: Type.TInteger;
        id: Type.TOptional<Type.TString>;
    }>>;
    checks: Type.TArray<Type.TObject<{
        expect: Type.TEnum<("max-duplicates" | "max-flat" | "max-hit-rate" | "max-hits")[]>;
        limit: Type.TNumber;
        passed: Type.TBoolean;
    }>>;
    comparison: Type.TOptional<Type.TObject<{
        images: Type.TInteger;
        before: Type.TInteger;
        after: Type.TInteger;
        newHits: Type.TArray<Type.TString>;
        baseSize: Type.TInteger;
        listChanged: Type.TBoolean;
        replaced: Type.TOptional<Type.TInteger>;
        hasherChanged: Type.TBoolean;
        drifted: Type.TInteger;
    }>>;
}>;
export type ListEntry = Type.Static<typeof Entry>;
export type DatabaseFacts = Type.Static<typeof DatabaseFacts>;
export type DatabaseComparison = Type.Static<typeof DatabaseComparison>;
export type DatabaseResult = Type.Static<typeof DatabaseResult>;
export {};

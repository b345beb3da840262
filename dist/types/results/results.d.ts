import * as Type from "typebox/type";
export declare const FORMAT = 1;
declare const Outcome: Type.TEnum<["pass", "fail", "ungated"]>;
export declare const EXPECTATIONS: readonly ["min-similarity", "mean-similarity", "match-rate", "max-similarity"];
declare const Check: Type.TObject<{
    expect: Type.TEnum<["min-similarity", "mean-similarity", "match-rate", "max-similarity"]>;
    limit: Type.TNumber;
    actual: Type.TNumber;
    passed: Type.TBoolean;
}>;
declare const Case: Type.TObject<{
    id: Type.TString;
    test: Type.TOptional<Type.TString>;
    outcome: Type.TEnum<["pass", "fail", "ungated"]>;
    mean: Type.TNumber;
    min: Type.TNumber;
    max: Type.TNumber;
    matchRate: Type.TNumber;
    checks: Type.TArray<Type.TObject<{
        expect: Type.TEnum<["min-similarity", "mean-similarity", "match-rate", "max-similarity"]>;
        limit: Type.TNumber;
        actual: Type.TNumber;
        passed: Type.TBoolean;
    }>>;
    similarities: Type.TArray<Type.TNumber>;
}>;
declare const Pair: Type.TObject<{
    a: Type.TInteger;
    b: Type.TInteger;
    similarity: Type.TNumber;
}>;
declare const Distinct: Type.TObject<{
    outcome: Type.TEnum<["pass", "fail", "ungated"]>;
    limit: Type.TOptional<Type.TNumber>;
    pairs: Type.TInteger;
    falseMatches: Type.TInteger;
    mean: Type.TNumber;
    max: Type.TNumber;
    rateUpperBound: Type.TNumber;
    auc: Type.TOptional<Type.TNumber>;
    closest: Type.TArray<Type.TObject<{
        a: Type.TInteger;
        b: Type.TInteger;
        similarity: Type.TNumber;
    }>>;
}>;
declare const Hasher: Type.TObject<{
    type: Type.TString;
    version: Type.TOptional<Type.TString>;
    fingerprint: Type.TString;
    metric: Type.TEnum<["hamming", "cosine"]>;
    length: Type.TInteger;
    threshold: Type.TNumber;
    originals: Type.TArray<Type.TString>;
    cases: Type.TArray<Type.TObject<{
        id: Type.TString;
        test: Type.TOptional<Type.TString>;
        outcome: Type.TEnum<["pass", "fail", "ungated"]>;
        mean: Type.TNumber;
        min: Type.TNumber;
        max: Type.TNumber;
        matchRate: Type.TNumber;
        checks: Type.TArray<Type.TObject<{
            expect: Type.TEnum<["min-similarity", "mean-similarity", "match-rate", "max-similarity"]>;
            limit: Type.TNumber;
            actual: Type.TNumber;
            passed: Type.TBoolean;
        }>>;
        similarities: Type.TArray<Type.TNumber>;
    }>>;
    distinct: Type.TOptional<Type.TObject<{
        outcome: Type.TEnum<["pass", "fail", "ungated"]>;
        limit: Type.TOptional<Type.TNumber>;
        pairs: Type.TInteger;
        falseMatches: Type.TInteger;
        mean: Type.TNumber;
        max: Type.TNumber;
        rateUpperBound: Type.TNumber;
        auc: Type.TOptional<Type.TNumber>;
        closest: Type.TArray<Type.TObject<{
            a: Type.TInteger;
            b: Type.TInteger;
            similarity: Type.TNumber;
        }>>;
    }>>;
}>;
declare const Fixture: Type.TObject<{
    path: Type.TString;
    sha256: Type.TString;
    identicalTo: Type.TOptional<Type.TInteger>;
}>;
declare const Failure: Type.TObject<{
    kind: Type.TEnum<["expectation", "distinct"]>;
    hasher: Type.TString;
    case: Type.TOptional<Type.TString>;
    line: Type.TOptional<Type.TInteger>;
    message: Type.TString;
}>;
export declare const ResultsSchema: Type.TObject<{
    format: Type.TLiteral<1>;
    status: Type.TEnum<["pass", "fail"]>;
    fixtures: Type.TArray<Type.TObject<{
        path: Type.TString;
        sha256: Type.TString;
        identicalTo: Type.TOptional<Type.TInteger>;
    }>>;
    hashers: Type.TRecord<"^.*$", Type.TObject<{
        type: Type.TString;
        version: Type.TOptional<Type.TString>;
        fingerprint: Type.TString;
        metric: Type.TEnum<["hamming", "cosine"]>;
        length: Type.TInteger;
        threshold: Type.TNumber;
        originals: Type.TArray<Type.TString>;
        cases: Type.TArray<Type.TObject<{
            id: Type.TString;
            test: Type.TOptional<Type.TString>;
            outcome: Type.TEnum<["pass", "fail", "ungated"]>;
            mean: Type.TNumber;
            min: Type.TNumber;
            max: Type.TNumber;
            matchRate: Type.TNumber;
            checks: Type.TArray<Type.TObject<{
                expect: Type.TEnum<["min-similarity", "mean-similarity", "match-rate", "max-similarity"]>;
                limit: Type.TNumber;
                actual: Type.TNumber;
                passed: Type.TBoolean;
            }>>;
            similarities: Type.TArray<Type.TNumber>;
        }>>;
        distinct: Type.TOptional<Type.TObject<{
            outcome: Type.TEnum<["pass", "fail", "ungated"]>;
            limit: Type.TOptional<Type.TNumber>;
            pairs: Type.TInteger;
            falseMatches: Type.TInteger;
            mean: Type.TNumber;
            max: Type.TNumber;
            rateUpperBound: Type.TNumber;
            auc: Type.TOptional<Type.TNumber>;
            closest: Type.TArray<Type.TObject<{
                a: Type.TInteger;
                b: Type.TInteger;
                similarity: Type.TNumber;
            }>>;
        }>>;
    }>>;
    failures: Type.TArray<Type.TObject<{
        kind: Type.TEnum<["expectation", "distinct"]>;
        hasher: Type.TString;
        case: Type.TOptional<Type.TString>;
        line: Type.TOptional<Type.TInteger>;
        message: Type.TString;
    }>>;
    notices: Type.TArray<Type.TString>;
}>;
export type Expectation = (typeof EXPECTATIONS)[number];
export type Outcome = Type.Static<typeof Outcome>;
export type Check = Type.Static<typeof Check>;
export type CaseResult = Type.Static<typeof Case>;
export type Pair = Type.Static<typeof Pair>;
export type DistinctResult = Type.Static<typeof Distinct>;
export type HasherResult = Type.Static<typeof Hasher>;
export type FixtureResult = Type.Static<typeof Fixture>;
export type Failure = Type.Static<typeof Failure>;
export type Results = Type.Static<typeof ResultsSchema>;
export {};

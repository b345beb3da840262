import * as Type from "typebox/type";
export declare const SUMMARY_FORMAT = 1;
/** The false-match rates at which a summary stores each case's recall. They are part of the format. */
export declare const SUMMARY_RATES: number[];
declare const Case: Type.TObject<{
    id: Type.TString;
    signature: Type.TString;
    mean: Type.TNumber;
    matchRate: Type.TNumber;
    recall: Type.TArray<Type.TNumber>;
}>;
declare const Dataset: Type.TObject<{
    name: Type.TString;
    images: Type.TInteger;
    averagePrecision: Type.TNumber;
    digest: Type.TOptional<Type.TString>;
    falseMatches: Type.TInteger;
    falsePairs: Type.TInteger;
    recall: Type.TNumber;
}>;
declare const Hasher: Type.TObject<{
    name: Type.TString;
    checks: Type.TArray<Type.TObject<{
        kind: Type.TString;
        outcome: Type.TEnum<["fail", "inconclusive", "pass", "accepted", "ungated"]>;
    }>>;
    cases: Type.TArray<Type.TObject<{
        id: Type.TString;
        signature: Type.TString;
        mean: Type.TNumber;
        matchRate: Type.TNumber;
        recall: Type.TArray<Type.TNumber>;
    }>>;
    distinct: Type.TOptional<Type.TObject<{
        pairs: Type.TInteger;
        falseMatches: Type.TInteger;
    }>>;
    datasets: Type.TOptional<Type.TArray<Type.TObject<{
        name: Type.TString;
        images: Type.TInteger;
        averagePrecision: Type.TNumber;
        digest: Type.TOptional<Type.TString>;
        falseMatches: Type.TInteger;
        falsePairs: Type.TInteger;
        recall: Type.TNumber;
    }>>>;
}>;
export declare const SummarySchema: Type.TObject<{
    format: Type.TLiteral<1>;
    status: Type.TEnum<["pass", "fail"]>;
    fixtures: Type.TObject<{
        count: Type.TInteger;
        digest: Type.TOptional<Type.TString>;
    }>;
    hashers: Type.TArray<Type.TObject<{
        name: Type.TString;
        checks: Type.TArray<Type.TObject<{
            kind: Type.TString;
            outcome: Type.TEnum<["fail", "inconclusive", "pass", "accepted", "ungated"]>;
        }>>;
        cases: Type.TArray<Type.TObject<{
            id: Type.TString;
            signature: Type.TString;
            mean: Type.TNumber;
            matchRate: Type.TNumber;
            recall: Type.TArray<Type.TNumber>;
        }>>;
        distinct: Type.TOptional<Type.TObject<{
            pairs: Type.TInteger;
            falseMatches: Type.TInteger;
        }>>;
        datasets: Type.TOptional<Type.TArray<Type.TObject<{
            name: Type.TString;
            images: Type.TInteger;
            averagePrecision: Type.TNumber;
            digest: Type.TOptional<Type.TString>;
            falseMatches: Type.TInteger;
            falsePairs: Type.TInteger;
            recall: Type.TNumber;
        }>>>;
    }>>;
}>;
export type RunSummary = Type.Static<typeof SummarySchema>;
export type HasherSummary = Type.Static<typeof Hasher>;
export type DatasetSummary = Type.Static<typeof Dataset>;
export type CaseSummary = Type.Static<typeof Case>;
export {};

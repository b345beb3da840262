import * as Type from "typebox/type";
/** The precision at which a dataset's recall is also given, as in the Image Similarity Challenge. */
export declare const DATASET_PRECISION = 0.9;
/** How many misses, wrong hits and lost pairs the results list. */
export declare const LISTED_PAIRS = 12;
/** The figures that are shares of a dataset's true pairs, for which more is better. */
export declare const DATASET_FIGURES: readonly ["recall", "averagePrecision", "recallAtPrecision", "recallAtRank1"];
/** The keys of a dataset's `expect`, and the figure that each limits. */
export declare const DATASET_LIMITS: {
    readonly "min-recall": "recall";
    readonly "min-average-precision": "averagePrecision";
    readonly "min-recall-at-precision": "recallAtPrecision";
    readonly "min-recall-at-rank-1": "recallAtRank1";
    readonly "max-false-match-rate": "falseMatchRate";
    readonly "max-false-matches": "falseMatches";
};
export type DatasetExpectation = keyof typeof DATASET_LIMITS;
export declare const DATASET_EXPECTATIONS: DatasetExpectation[];
export declare const DatasetResult: Type.TObject<{
    truePairs: Type.TInteger;
    missed: Type.TInteger;
    falsePairs: Type.TInteger;
    falseMatches: Type.TInteger;
    falseMatchRate: Type.TNumber;
    recall: Type.TNumber;
    averagePrecision: Type.TNumber;
    recallAtPrecision: Type.TNumber;
    recallAtRank1: Type.TNumber;
    intervals: Type.TObject<{
        recall: Type.TObject<{
            low: Type.TNumber;
            high: Type.TNumber;
        }>;
        averagePrecision: Type.TObject<{
            low: Type.TNumber;
            high: Type.TNumber;
        }>;
        recallAtPrecision: Type.TObject<{
            low: Type.TNumber;
            high: Type.TNumber;
        }>;
        recallAtRank1: Type.TObject<{
            low: Type.TNumber;
            high: Type.TNumber;
        }>;
        falseMatchRate: Type.TObject<{
            low: Type.TNumber;
            high: Type.TNumber;
        }>;
    }>;
    checks: Type.TArray<Type.TObject<{
        expect: Type.TEnum<("max-false-match-rate" | "max-false-matches" | "min-average-precision" | "min-recall" | "min-recall-at-precision" | "min-recall-at-rank-1")[]>;
        limit: Type.TNumber;
        passed: Type.TBoolean;
    }>>;
    misses: Type.TArray<Type.TObject<{
        a: Type.TString;
        b: Type.TString;
        similarity: Type.TNumber;
    }>>;
    wrongHits: Type.TArray<Type.TObject<{
        a: Type.TString;
        b: Type.TString;
        similarity: Type.TNumber;
    }>>;
}>;
export declare const LabelledImage: Type.TObject<{
    digest: Type.TString;
    role: Type.TEnum<["query", "reference"]>;
    labels: Type.TArray<Type.TString>;
}>;
export declare const DatasetContent: Type.TObject<{
    queries: Type.TInteger;
    references: Type.TInteger;
    digest: Type.TOptional<Type.TString>;
    images: Type.TArray<Type.TObject<{
        digest: Type.TString;
        role: Type.TEnum<["query", "reference"]>;
        labels: Type.TArray<Type.TString>;
    }>>;
}>;
declare const DatasetChange: Type.TObject<{
    before: Type.TNumber;
    after: Type.TNumber;
    verdict: Type.TEnum<["worse", "better", "unclear", "same"]>;
    p: Type.TOptional<Type.TNumber>;
    alpha: Type.TOptional<Type.TNumber>;
    fixturesNeeded: Type.TOptional<Type.TInteger>;
    figure: Type.TEnum<["recall", "averagePrecision", "recallAtPrecision", "recallAtRank1"]>;
}>;
export declare const DatasetComparison: Type.TObject<{
    dataset: Type.TString;
    images: Type.TInteger;
    truePairs: Type.TInteger;
    falsePairs: Type.TInteger;
    changes: Type.TArray<Type.TObject<{
        before: Type.TNumber;
        after: Type.TNumber;
        verdict: Type.TEnum<["worse", "better", "unclear", "same"]>;
        p: Type.TOptional<Type.TNumber>;
        alpha: Type.TOptional<Type.TNumber>;
        fixturesNeeded: Type.TOptional<Type.TInteger>;
        figure: Type.TEnum<["recall", "averagePrecision", "recallAtPrecision", "recallAtRank1"]>;
    }>>;
    falseMatches: Type.TOptional<Type.TObject<{
        before: Type.TNumber;
        after: Type.TNumber;
        basePairs: Type.TOptional<Type.TInteger>;
        gated: Type.TBoolean;
        verdict: Type.TEnum<["worse", "better", "unclear", "same"]>;
    }>>;
    compatibility: Type.TObject<{
        required: Type.TUnion<[Type.TLiteral<"exact">, Type.TNumber, Type.TLiteral<false>]>;
        sameLength: Type.TBoolean;
        changed: Type.TInteger;
        changedCopies: Type.TOptional<Type.TInteger>;
        drifted: Type.TInteger;
        lookups: Type.TOptional<Type.TArray<Type.TObject<{
            figure: Type.TEnum<["mean", "matchRate", "recall", "lost", "storedMatchRate", "spread", "separation", "auc", "equalErrorRate", "averagePrecision", "recallAtTarget", "recallAtPrecision"]>;
            before: Type.TNumber;
            after: Type.TNumber;
            verdict: Type.TEnum<["worse", "better", "unclear", "same"]>;
            p: Type.TOptional<Type.TNumber>;
            alpha: Type.TOptional<Type.TNumber>;
            fixturesNeeded: Type.TOptional<Type.TInteger>;
            case: Type.TOptional<Type.TString>;
        }>>>;
        examples: Type.TOptional<Type.TArray<Type.TObject<{
            path: Type.TString;
            case: Type.TOptional<Type.TString>;
            before: Type.TOptional<Type.TString>;
            after: Type.TOptional<Type.TString>;
            similarity: Type.TOptional<Type.TNumber>;
            distance: Type.TOptional<Type.TInteger>;
        }>>>;
        passed: Type.TBoolean;
    }>;
    declined: Type.TOptional<Type.TObject<{
        images: Type.TObject<{
            before: Type.TInteger;
            after: Type.TInteger;
        }>;
        copies: Type.TObject<{
            before: Type.TInteger;
            after: Type.TInteger;
        }>;
        examples: Type.TArray<Type.TObject<{
            path: Type.TString;
            case: Type.TOptional<Type.TString>;
        }>>;
    }>>;
    storedRecall: Type.TOptional<Type.TNumber>;
    lost: Type.TArray<Type.TObject<{
        a: Type.TString;
        b: Type.TString;
        similarity: Type.TNumber;
        before: Type.TNumber;
    }>>;
    against: Type.TOptional<Type.TString>;
    baseThreshold: Type.TOptional<Type.TNumber>;
    baseVersion: Type.TOptional<Type.TString>;
    changedOptions: Type.TOptional<Type.TArray<Type.TObject<{
        key: Type.TString;
        before: Type.TOptional<Type.TString>;
        after: Type.TOptional<Type.TString>;
    }>>>;
    hasher: Type.TString;
    sameFingerprint: Type.TOptional<Type.TBoolean>;
}>;
export type DatasetFigure = (typeof DATASET_FIGURES)[number];
export type DatasetResult = Type.Static<typeof DatasetResult>;
export type LabelledImage = Type.Static<typeof LabelledImage>;
export type DatasetChange = Type.Static<typeof DatasetChange>;
export type DatasetComparison = Type.Static<typeof DatasetComparison>;
export {};

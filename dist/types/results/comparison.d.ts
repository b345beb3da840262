import * as Type from "typebox/type";
declare const Change: Type.TObject<{
    figure: Type.TEnum<["mean", "matchRate", "recall", "lost", "storedMatchRate", "spread", "separation", "auc", "equalErrorRate", "averagePrecision", "recallAtTarget", "recallAtPrecision"]>;
    before: Type.TNumber;
    after: Type.TNumber;
    verdict: Type.TEnum<["worse", "better", "unclear", "same"]>;
    p: Type.TOptional<Type.TNumber>;
    alpha: Type.TOptional<Type.TNumber>;
    fixturesNeeded: Type.TOptional<Type.TInteger>;
}>;
declare const ChangedHash: Type.TObject<{
    path: Type.TString;
    case: Type.TOptional<Type.TString>;
    before: Type.TOptional<Type.TString>;
    after: Type.TOptional<Type.TString>;
    similarity: Type.TOptional<Type.TNumber>;
    distance: Type.TOptional<Type.TInteger>;
}>;
declare const Compatibility: Type.TObject<{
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
export declare const DeclinedChange: Type.TObject<{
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
}>;
export declare const Comparison: Type.TObject<{
    hasher: Type.TString;
    against: Type.TOptional<Type.TString>;
    baseVersion: Type.TOptional<Type.TString>;
    baseThreshold: Type.TOptional<Type.TNumber>;
    sameFingerprint: Type.TOptional<Type.TBoolean>;
    changedOptions: Type.TOptional<Type.TArray<Type.TObject<{
        key: Type.TString;
        before: Type.TOptional<Type.TString>;
        after: Type.TOptional<Type.TString>;
    }>>>;
    fixtures: Type.TInteger;
    tested: Type.TBoolean;
    tolerance: Type.TNumber;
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
    rescored: Type.TOptional<Type.TLiteral<true>>;
    separation: Type.TOptional<Type.TObject<{
        figure: Type.TEnum<["mean", "matchRate", "recall", "lost", "storedMatchRate", "spread", "separation", "auc", "equalErrorRate", "averagePrecision", "recallAtTarget", "recallAtPrecision"]>;
        before: Type.TNumber;
        after: Type.TNumber;
        verdict: Type.TEnum<["worse", "better", "unclear", "same"]>;
        p: Type.TOptional<Type.TNumber>;
        alpha: Type.TOptional<Type.TNumber>;
        fixturesNeeded: Type.TOptional<Type.TInteger>;
    }>>;
    spread: Type.TOptional<Type.TObject<{
        figure: Type.TEnum<["mean", "matchRate", "recall", "lost", "storedMatchRate", "spread", "separation", "auc", "equalErrorRate", "averagePrecision", "recallAtTarget", "recallAtPrecision"]>;
        before: Type.TNumber;
        after: Type.TNumber;
        verdict: Type.TEnum<["worse", "better", "unclear", "same"]>;
        p: Type.TOptional<Type.TNumber>;
        alpha: Type.TOptional<Type.TNumber>;
        fixturesNeeded: Type.TOptional<Type.TInteger>;
    }>>;
    falseMatches: Type.TOptional<Type.TObject<{
        before: Type.TNumber;
        after: Type.TNumber;
        basePairs: Type.TOptional<Type.TInteger>;
        gated: Type.TBoolean;
        verdict: Type.TEnum<["worse", "better", "unclear", "same"]>;
    }>>;
    baseClosestPair: Type.TOptional<Type.TNumber>;
    weakestCopy: Type.TOptional<Type.TObject<{
        before: Type.TNumber;
        after: Type.TNumber;
    }>>;
    overall: Type.TArray<Type.TObject<{
        figure: Type.TEnum<["mean", "matchRate", "recall", "lost", "storedMatchRate", "spread", "separation", "auc", "equalErrorRate", "averagePrecision", "recallAtTarget", "recallAtPrecision"]>;
        before: Type.TNumber;
        after: Type.TNumber;
        verdict: Type.TEnum<["worse", "better", "unclear", "same"]>;
        p: Type.TOptional<Type.TNumber>;
        alpha: Type.TOptional<Type.TNumber>;
        fixturesNeeded: Type.TOptional<Type.TInteger>;
    }>>;
    cases: Type.TArray<Type.TObject<{
        id: Type.TString;
        changes: Type.TArray<Type.TObject<{
            figure: Type.TEnum<["mean", "matchRate", "recall", "lost", "storedMatchRate", "spread", "separation", "auc", "equalErrorRate", "averagePrecision", "recallAtTarget", "recallAtPrecision"]>;
            before: Type.TNumber;
            after: Type.TNumber;
            verdict: Type.TEnum<["worse", "better", "unclear", "same"]>;
            p: Type.TOptional<Type.TNumber>;
            alpha: Type.TOptional<Type.TNumber>;
            fixturesNeeded: Type.TOptional<Type.TInteger>;
        }>>;
    }>>;
    curves: Type.TArray<Type.TObject<{
        id: Type.TString;
        unit: Type.TString;
        before: Type.TOptional<Type.TNumber>;
        after: Type.TOptional<Type.TNumber>;
        verdict: Type.TEnum<["worse", "better", "unclear", "same"]>;
    }>>;
}>;
export declare const BaselineResult: Type.TObject<{
    source: Type.TString;
    added: Type.TObject<{
        hashers: Type.TArray<Type.TString>;
        cases: Type.TArray<Type.TString>;
        fixtures: Type.TArray<Type.TString>;
    }>;
    gone: Type.TObject<{
        hashers: Type.TArray<Type.TString>;
        cases: Type.TArray<Type.TString>;
        fixtures: Type.TArray<Type.TString>;
    }>;
    incomparable: Type.TArray<Type.TString>;
    sizes: Type.TOptional<Type.TArray<Type.TObject<{
        hashBytes: Type.TNumber;
        modelBytes: Type.TOptional<Type.TInteger>;
        hasher: Type.TString;
    }>>>;
}>;
export declare const Rule: Type.TObject<{
    key: Type.TString;
    hasher: Type.TOptional<Type.TString>;
    case: Type.TOptional<Type.TString>;
    item: Type.TOptional<Type.TString>;
    value: Type.TOptional<Type.TString>;
    strictness: Type.TNumber;
    line: Type.TOptional<Type.TInteger>;
}>;
export type Change = Type.Static<typeof Change>;
export type ChangedHash = Type.Static<typeof ChangedHash>;
export type DeclinedChange = Type.Static<typeof DeclinedChange>;
export type Compatibility = Type.Static<typeof Compatibility>;
export type Comparison = Type.Static<typeof Comparison>;
export type BaselineResult = Type.Static<typeof BaselineResult>;
export type Rule = Type.Static<typeof Rule>;
export {};

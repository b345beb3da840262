import * as Type from "typebox/type";
export declare const Matched: Type.TArray<Type.TInteger>;
declare const AnchorCase: Type.TObject<{
    id: Type.TString;
    similarities: Type.TArray<Type.TNumber>;
    matched: Type.TArray<Type.TInteger>;
}>;
export declare const Anchor: Type.TArray<Type.TObject<{
    id: Type.TString;
    similarities: Type.TArray<Type.TNumber>;
    matched: Type.TArray<Type.TInteger>;
}>>;
export declare const AnchorComparison: Type.TObject<{
    hasher: Type.TString;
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
}>;
export type AnchorCase = Type.Static<typeof AnchorCase>;
export type Anchor = Type.Static<typeof Anchor>;
export type AnchorComparison = Type.Static<typeof AnchorComparison>;
export {};

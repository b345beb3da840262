import * as Type from "typebox/type";
/** The spec's key, and the name of its check. */
export declare const MAX_SLOWDOWN = "max-slowdown";
export declare const Size: Type.TObject<{
    hashBytes: Type.TNumber;
    modelBytes: Type.TOptional<Type.TInteger>;
}>;
declare const Slowdown: Type.TObject<{
    ratio: Type.TNumber;
    low: Type.TNumber;
    high: Type.TNumber;
}>;
export declare const Timing: Type.TObject<{
    hasher: Type.TString;
    against: Type.TOptional<Type.TString>;
    slowdown: Type.TOptional<Type.TObject<{
        ratio: Type.TNumber;
        low: Type.TNumber;
        high: Type.TNumber;
    }>>;
    rounds: Type.TOptional<Type.TArray<Type.TObject<{
        before: Type.TNumber;
        after: Type.TNumber;
    }>>>;
    untimed: Type.TOptional<Type.TEnum<["unchanged", "same-fingerprint", "stored", "failed", "interference", "too-slow"]>>;
}>;
export type Size = Type.Static<typeof Size>;
export type Slowdown = Type.Static<typeof Slowdown>;
export type Timing = Type.Static<typeof Timing>;
export type Round = NonNullable<Timing["rounds"]>[number];
export {};

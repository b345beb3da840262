import * as Type from "typebox/type";
export declare const DEFAULT_SETUP_SECONDS = 1200;
declare const ExpectSchema: Type.TObject<{
    "min-similarity": Type.TOptional<Type.TNumber>;
    "mean-similarity": Type.TOptional<Type.TNumber>;
    "match-rate": Type.TOptional<Type.TNumber>;
    "max-similarity": Type.TOptional<Type.TNumber>;
    "holds-to": Type.TOptional<Type.TNumber>;
}>;
/** The keys that every hasher takes, beside the options of its type. */
export declare const commonHasherKeys: {
    threshold: Type.TOptional<Type.TNumber>;
    "max-distance": Type.TOptional<Type.TInteger>;
    version: Type.TOptional<Type.TUnsafe<string | number>>;
    preprocess: Type.TOptional<Type.TUnknown>;
    views: Type.TOptional<Type.TArray<Type.TUnknown>>;
};
/**
 * The spec's schema, given those of a hasher and a transform. The published schema passes unions. A run accepts any
 * value here and checks each against its own schema, which is quicker than one large union and gives exact errors.
 */
export declare function specSchema<Hasher extends Type.TSchema, Transform extends Type.TSchema>(hasher: Hasher, transform: Transform, preset?: Type.TSchemaOptions): Type.TObject<{
    fixtures: Type.TOptional<Type.TUnsafe<string | string[]>>;
    decode: Type.TEnum<["viewer", "stored"]>;
    "max-size": Type.TOptional<Type.TInteger>;
    seed: Type.TInteger;
    private: Type.TOptional<Type.TBoolean>;
    setup: Type.TOptional<Type.TUnsafe<string | string[]>>;
    "setup-timeout": Type.TNumber;
    snapshot: Type.TOptional<Type.TString>;
    hashers: Type.TUnsafe<Record<string, Type.Static<Hasher, {}, Type.StaticType<"Encode", {}, {}, Hasher>>>>;
    tests: Type.TArray<Type.TObject<{
        name: Type.TOptional<Type.TUnsafe<string | number>>;
        transform: Type.TOptional<Type.TUnsafe<Type.Static<Transform, {}, Type.StaticType<"Encode", {}, {}, Transform>>>>;
        preset: Type.TOptional<Type.TString>;
        hashers: Type.TOptional<Type.TUnsafe<string | string[]>>;
        expect: Type.TOptional<Type.TObject<{
            "min-similarity": Type.TOptional<Type.TNumber>;
            "mean-similarity": Type.TOptional<Type.TNumber>;
            "match-rate": Type.TOptional<Type.TNumber>;
            "max-similarity": Type.TOptional<Type.TNumber>;
            "holds-to": Type.TOptional<Type.TNumber>;
        }>>;
    }>>;
    pairs: Type.TOptional<Type.TObject<{
        match: Type.TOptional<Type.TArray<Type.TArray<Type.TString>>>;
        differ: Type.TOptional<Type.TArray<Type.TArray<Type.TString>>>;
        file: Type.TOptional<Type.TString>;
        hashers: Type.TOptional<Type.TUnsafe<string | string[]>>;
    }>>;
    datasets: Type.TOptional<Type.TUnsafe<Record<string, {
        queries?: string | string[] | undefined;
        references?: string | string[] | undefined;
        "ground-truth"?: string | undefined;
        clusters?: string | string[] | undefined;
        images?: string | string[] | undefined;
        "group-pattern"?: string | undefined;
        "query-pattern"?: string | undefined;
        distractors?: string | string[] | undefined;
        expect?: {
            hashers?: string | string[] | undefined;
            "min-recall"?: number | undefined;
            "min-average-precision"?: number | undefined;
            "min-recall-at-precision"?: number | undefined;
            "min-recall-at-rank-1"?: number | undefined;
            "max-false-match-rate"?: number | undefined;
            "max-false-matches"?: number | undefined;
        }[] | {
            hashers?: string | string[] | undefined;
            "min-recall"?: number | undefined;
            "min-average-precision"?: number | undefined;
            "min-recall-at-precision"?: number | undefined;
            "min-recall-at-rank-1"?: number | undefined;
            "max-false-match-rate"?: number | undefined;
            "max-false-matches"?: number | undefined;
        } | undefined;
    }>>>;
    databases: Type.TOptional<Type.TUnsafe<Record<string, {
        file: string;
        hasher?: string | undefined;
        column?: string | number | undefined;
        "id-column"?: string | number | undefined;
        expect?: {
            "max-hit-rate"?: number | undefined;
            "max-hits"?: number | undefined;
            "max-duplicates"?: number | undefined;
            "max-flat"?: number | undefined;
        } | undefined;
    }>>>;
    regression: Type.TOptional<Type.TObject<{
        tolerance: Type.TNumber;
        compatible: Type.TOptional<Type.TUnsafe<number | "exact" | false>>;
        "max-slowdown": Type.TOptional<Type.TNumber>;
        against: Type.TOptional<Type.TUnsafe<Record<string, string>>>;
    }>>;
    distinct: Type.TUnsafe<boolean | {
        "max-false-match-rate"?: number | undefined;
        extra?: string | string[] | undefined;
        same?: (string | string[])[] | undefined;
        "target-false-match-rate"?: number | undefined;
        "target-precision": number;
        scale?: {
            database: number;
            queries: number;
            "max-false-matches"?: number | undefined;
            "flag-after"?: number | undefined;
            accounts?: number | undefined;
        } | undefined;
        expect?: {
            hashers?: string | string[] | undefined;
            "min-auc"?: number | undefined;
            "max-equal-error-rate"?: number | undefined;
            "min-recall"?: number | undefined;
            "min-recall-at-precision"?: number | undefined;
            "min-average-precision"?: number | undefined;
            "min-separation"?: number | undefined;
            "max-misidentified"?: number | undefined;
            "max-look-alike-gap"?: number | undefined;
            "min-effective-bits"?: number | undefined;
        }[] | {
            hashers?: string | string[] | undefined;
            "min-auc"?: number | undefined;
            "max-equal-error-rate"?: number | undefined;
            "min-recall"?: number | undefined;
            "min-recall-at-precision"?: number | undefined;
            "min-average-precision"?: number | undefined;
            "min-separation"?: number | undefined;
            "max-misidentified"?: number | undefined;
            "max-look-alike-gap"?: number | undefined;
            "min-effective-bits"?: number | undefined;
        } | undefined;
    }>;
}>;
export declare const OutlineSchema: Type.TObject<{
    fixtures: Type.TOptional<Type.TUnsafe<string | string[]>>;
    decode: Type.TEnum<["viewer", "stored"]>;
    "max-size": Type.TOptional<Type.TInteger>;
    seed: Type.TInteger;
    private: Type.TOptional<Type.TBoolean>;
    setup: Type.TOptional<Type.TUnsafe<string | string[]>>;
    "setup-timeout": Type.TNumber;
    snapshot: Type.TOptional<Type.TString>;
    hashers: Type.TUnsafe<Record<string, unknown>>;
    tests: Type.TArray<Type.TObject<{
        name: Type.TOptional<Type.TUnsafe<string | number>>;
        transform: Type.TOptional<Type.TUnsafe<unknown>>;
        preset: Type.TOptional<Type.TString>;
        hashers: Type.TOptional<Type.TUnsafe<string | string[]>>;
        expect: Type.TOptional<Type.TObject<{
            "min-similarity": Type.TOptional<Type.TNumber>;
            "mean-similarity": Type.TOptional<Type.TNumber>;
            "match-rate": Type.TOptional<Type.TNumber>;
            "max-similarity": Type.TOptional<Type.TNumber>;
            "holds-to": Type.TOptional<Type.TNumber>;
        }>>;
    }>>;
    pairs: Type.TOptional<Type.TObject<{
        match: Type.TOptional<Type.TArray<Type.TArray<Type.TString>>>;
        differ: Type.TOptional<Type.TArray<Type.TArray<Type.TString>>>;
        file: Type.TOptional<Type.TString>;
        hashers: Type.TOptional<Type.TUnsafe<string | string[]>>;
    }>>;
    datasets: Type.TOptional<Type.TUnsafe<Record<string, {
        queries?: string | string[] | undefined;
        references?: string | string[] | undefined;
        "ground-truth"?: string | undefined;
        clusters?: string | string[] | undefined;
        images?: string | string[] | undefined;
        "group-pattern"?: string | undefined;
        "query-pattern"?: string | undefined;
        distractors?: string | string[] | undefined;
        expect?: {
            hashers?: string | string[] | undefined;
            "min-recall"?: number | undefined;
            "min-average-precision"?: number | undefined;
            "min-recall-at-precision"?: number | undefined;
            "min-recall-at-rank-1"?: number | undefined;
            "max-false-match-rate"?: number | undefined;
            "max-false-matches"?: number | undefined;
        }[] | {
            hashers?: string | string[] | undefined;
            "min-recall"?: number | undefined;
            "min-average-precision"?: number | undefined;
            "min-recall-at-precision"?: number | undefined;
            "min-recall-at-rank-1"?: number | undefined;
            "max-false-match-rate"?: number | undefined;
            "max-false-matches"?: number | undefined;
        } | undefined;
    }>>>;
    databases: Type.TOptional<Type.TUnsafe<Record<string, {
        file: string;
        hasher?: string | undefined;
        column?: string | number | undefined;
        "id-column"?: string | number | undefined;
        expect?: {
            "max-hit-rate"?: number | undefined;
            "max-hits"?: number | undefined;
            "max-duplicates"?: number | undefined;
            "max-flat"?: number | undefined;
        } | undefined;
    }>>>;
    regression: Type.TOptional<Type.TObject<{
        tolerance: Type.TNumber;
        compatible: Type.TOptional<Type.TUnsafe<number | "exact" | false>>;
        "max-slowdown": Type.TOptional<Type.TNumber>;
        against: Type.TOptional<Type.TUnsafe<Record<string, string>>>;
    }>>;
    distinct: Type.TUnsafe<boolean | {
        "max-false-match-rate"?: number | undefined;
        extra?: string | string[] | undefined;
        same?: (string | string[])[] | undefined;
        "target-false-match-rate"?: number | undefined;
        "target-precision": number;
        scale?: {
            database: number;
            queries: number;
            "max-false-matches"?: number | undefined;
            "flag-after"?: number | undefined;
            accounts?: number | undefined;
        } | undefined;
        expect?: {
            hashers?: string | string[] | undefined;
            "min-auc"?: number | undefined;
            "max-equal-error-rate"?: number | undefined;
            "min-recall"?: number | undefined;
            "min-recall-at-precision"?: number | undefined;
            "min-average-precision"?: number | undefined;
            "min-separation"?: number | undefined;
            "max-misidentified"?: number | undefined;
            "max-look-alike-gap"?: number | undefined;
            "min-effective-bits"?: number | undefined;
        }[] | {
            hashers?: string | string[] | undefined;
            "min-auc"?: number | undefined;
            "max-equal-error-rate"?: number | undefined;
            "min-recall"?: number | undefined;
            "min-recall-at-precision"?: number | undefined;
            "min-average-precision"?: number | undefined;
            "min-separation"?: number | undefined;
            "max-misidentified"?: number | undefined;
            "max-look-alike-gap"?: number | undefined;
            "min-effective-bits"?: number | undefined;
        } | undefined;
    }>;
}>;
export type Outline = Type.Static<typeof OutlineSchema>;
export type Expect = Type.Static<typeof ExpectSchema>;
export {};

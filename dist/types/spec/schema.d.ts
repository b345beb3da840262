import * as Type from "typebox/type";
export declare const ExpectSchema: Type.TObject<{
    "min-similarity": Type.TOptional<Type.TNumber>;
    "mean-similarity": Type.TOptional<Type.TNumber>;
    "match-rate": Type.TOptional<Type.TNumber>;
    "max-similarity": Type.TOptional<Type.TNumber>;
}>;
/** The keys that every hasher takes, beside the options of its type. */
export declare const commonHasherKeys: {
    threshold: Type.TOptional<Type.TNumber>;
    version: Type.TOptional<Type.TUnsafe<string | number>>;
};
export declare const DEFAULT_MAX_FALSE_MATCH_RATE = 0.01;
/**
 * The spec around its hashers and transforms. Those are checked one by one against their own schemas, which is quicker
 * than one large union and gives exact errors; the published schema passes the unions in.
 */
export declare function specSchema<Hasher extends Type.TSchema, Transform extends Type.TSchema>(hasher: Hasher, transform: Transform): Type.TObject<{
    fixtures: Type.TUnsafe<string | string[]>;
    decode: Type.TEnum<["viewer", "stored"]>;
    seed: Type.TInteger;
    hashers: Type.TUnsafe<Record<string, Type.Static<Hasher, {}, Type.StaticType<"Encode", {}, {}, Hasher>>>>;
    tests: Type.TArray<Type.TObject<{
        name: Type.TOptional<Type.TUnsafe<string | number>>;
        transform: Type.TUnsafe<Type.Static<Transform, {}, Type.StaticType<"Encode", {}, {}, Transform>>>;
        hashers: Type.TOptional<Type.TUnsafe<string | string[]>>;
        expect: Type.TOptional<Type.TObject<{
            "min-similarity": Type.TOptional<Type.TNumber>;
            "mean-similarity": Type.TOptional<Type.TNumber>;
            "match-rate": Type.TOptional<Type.TNumber>;
            "max-similarity": Type.TOptional<Type.TNumber>;
        }>>;
    }>>;
    distinct: Type.TUnsafe<boolean | {
        "max-false-match-rate": number;
    }>;
}>;
export declare const OutlineSchema: Type.TObject<{
    fixtures: Type.TUnsafe<string | string[]>;
    decode: Type.TEnum<["viewer", "stored"]>;
    seed: Type.TInteger;
    hashers: Type.TUnsafe<Record<string, unknown>>;
    tests: Type.TArray<Type.TObject<{
        name: Type.TOptional<Type.TUnsafe<string | number>>;
        transform: Type.TUnsafe<unknown>;
        hashers: Type.TOptional<Type.TUnsafe<string | string[]>>;
        expect: Type.TOptional<Type.TObject<{
            "min-similarity": Type.TOptional<Type.TNumber>;
            "mean-similarity": Type.TOptional<Type.TNumber>;
            "match-rate": Type.TOptional<Type.TNumber>;
            "max-similarity": Type.TOptional<Type.TNumber>;
        }>>;
    }>>;
    distinct: Type.TUnsafe<boolean | {
        "max-false-match-rate": number;
    }>;
}>;
export type Outline = Type.Static<typeof OutlineSchema>;
export type Expect = Type.Static<typeof ExpectSchema>;

import * as Type from "typebox/type";
/** The keys of `distinct.expect`. The prefix `min-` or `max-` says whether the value is a lower or an upper limit. */
export declare const DISTINCT_EXPECTATIONS: readonly ["min-auc", "max-equal-error-rate", "min-recall", "min-recall-at-precision", "min-average-precision", "min-separation", "max-misidentified", "max-look-alike-gap", "min-effective-bits"];
export declare const DistinctCheck: Type.TObject<{
    expect: Type.TEnum<["min-auc", "max-equal-error-rate", "min-recall", "min-recall-at-precision", "min-average-precision", "min-separation", "max-misidentified", "max-look-alike-gap", "min-effective-bits"]>;
    limit: Type.TNumber;
    actual: Type.TOptional<Type.TNumber>;
    passed: Type.TBoolean;
}>;
export declare const Pair: Type.TObject<{
    a: Type.TString;
    b: Type.TString;
    similarity: Type.TNumber;
}>;
export declare const ListedPair: Type.TObject<{
    a: Type.TString;
    b: Type.TString;
    similarity: Type.TNumber;
    expect: Type.TEnum<["match", "differ"]>;
    passed: Type.TBoolean;
}>;
declare const Decision: Type.TObject<{
    target: Type.TNumber;
    action: Type.TEnum<["keep", "tighten", "loosen", "add-images", "none"]>;
    rateUpperBound: Type.TOptional<Type.TNumber>;
    recall: Type.TOptional<Type.TNumber>;
    misses: Type.TOptional<Type.TArray<Type.TObject<{
        case: Type.TString;
        matchRate: Type.TNumber;
    }>>>;
    imagesNeeded: Type.TOptional<Type.TInteger>;
}>;
declare const Advice: Type.TObject<{
    target: Type.TNumber;
    threshold: Type.TOptional<Type.TNumber>;
    decision: Type.TOptional<Type.TObject<{
        target: Type.TNumber;
        action: Type.TEnum<["keep", "tighten", "loosen", "add-images", "none"]>;
        rateUpperBound: Type.TOptional<Type.TNumber>;
        recall: Type.TOptional<Type.TNumber>;
        misses: Type.TOptional<Type.TArray<Type.TObject<{
            case: Type.TString;
            matchRate: Type.TNumber;
        }>>>;
        imagesNeeded: Type.TOptional<Type.TInteger>;
    }>>;
    byDistance: Type.TOptional<Type.TLiteral<true>>;
    measuredAt: Type.TOptional<Type.TNumber>;
    falseMatchRate: Type.TNumber;
    recall: Type.TOptional<Type.TNumber>;
    misses: Type.TArray<Type.TObject<{
        case: Type.TString;
        matchRate: Type.TNumber;
    }>>;
    imagesNeeded: Type.TOptional<Type.TInteger>;
}>;
declare const Interval: Type.TObject<{
    estimate: Type.TOptional<Type.TNumber>;
    low: Type.TNumber;
    high: Type.TNumber;
}>;
declare const Budget: Type.TObject<{
    limit: Type.TNumber;
    outcome: Type.TEnum<["pass", "fail", "inconclusive"]>;
    imagesNeeded: Type.TOptional<Type.TInteger>;
}>;
declare const Scale: Type.TObject<{
    database: Type.TNumber;
    queries: Type.TNumber;
    falseMatches: Type.TObject<{
        estimate: Type.TOptional<Type.TNumber>;
        low: Type.TNumber;
        high: Type.TNumber;
    }>;
    uploadsHit: Type.TOptional<Type.TObject<{
        estimate: Type.TOptional<Type.TNumber>;
        low: Type.TNumber;
        high: Type.TNumber;
    }>>;
    budget: Type.TOptional<Type.TObject<{
        limit: Type.TNumber;
        outcome: Type.TEnum<["pass", "fail", "inconclusive"]>;
        imagesNeeded: Type.TOptional<Type.TInteger>;
    }>>;
    flagAfter: Type.TOptional<Type.TNumber>;
    accounts: Type.TOptional<Type.TNumber>;
    flaggedAccounts: Type.TOptional<Type.TObject<{
        estimate: Type.TOptional<Type.TNumber>;
        low: Type.TNumber;
        high: Type.TNumber;
    }>>;
    imagesNeeded: Type.TOptional<Type.TInteger>;
}>;
declare const BitHealth: Type.TObject<{
    effective: Type.TNumber;
    biased: Type.TArray<Type.TObject<{
        bit: Type.TInteger;
        ones: Type.TNumber;
    }>>;
    correlatedPairs: Type.TInteger;
    correlated: Type.TArray<Type.TObject<{
        a: Type.TInteger;
        b: Type.TInteger;
        correlation: Type.TNumber;
    }>>;
}>;
export declare const Distinct: Type.TObject<{
    outcome: Type.TEnum<["pass", "fail", "ungated"]>;
    limit: Type.TOptional<Type.TNumber>;
    images: Type.TInteger;
    pairs: Type.TInteger;
    falseMatches: Type.TInteger;
    mean: Type.TNumber;
    max: Type.TNumber;
    rateLowerBound: Type.TNumber;
    rateUpperBound: Type.TNumber;
    auc: Type.TOptional<Type.TNumber>;
    equalErrorRate: Type.TOptional<Type.TNumber>;
    averagePrecision: Type.TOptional<Type.TNumber>;
    atPrecision: Type.TOptional<Type.TObject<{
        target: Type.TNumber;
        recall: Type.TNumber;
    }>>;
    separation: Type.TOptional<Type.TNumber>;
    grouped: Type.TOptional<Type.TObject<{
        pairs: Type.TInteger;
        missed: Type.TInteger;
    }>>;
    advice: Type.TObject<{
        target: Type.TNumber;
        threshold: Type.TOptional<Type.TNumber>;
        decision: Type.TOptional<Type.TObject<{
            target: Type.TNumber;
            action: Type.TEnum<["keep", "tighten", "loosen", "add-images", "none"]>;
            rateUpperBound: Type.TOptional<Type.TNumber>;
            recall: Type.TOptional<Type.TNumber>;
            misses: Type.TOptional<Type.TArray<Type.TObject<{
                case: Type.TString;
                matchRate: Type.TNumber;
            }>>>;
            imagesNeeded: Type.TOptional<Type.TInteger>;
        }>>;
        byDistance: Type.TOptional<Type.TLiteral<true>>;
        measuredAt: Type.TOptional<Type.TNumber>;
        falseMatchRate: Type.TNumber;
        recall: Type.TOptional<Type.TNumber>;
        misses: Type.TArray<Type.TObject<{
            case: Type.TString;
            matchRate: Type.TNumber;
        }>>;
        imagesNeeded: Type.TOptional<Type.TInteger>;
    }>;
    scale: Type.TOptional<Type.TObject<{
        database: Type.TNumber;
        queries: Type.TNumber;
        falseMatches: Type.TObject<{
            estimate: Type.TOptional<Type.TNumber>;
            low: Type.TNumber;
            high: Type.TNumber;
        }>;
        uploadsHit: Type.TOptional<Type.TObject<{
            estimate: Type.TOptional<Type.TNumber>;
            low: Type.TNumber;
            high: Type.TNumber;
        }>>;
        budget: Type.TOptional<Type.TObject<{
            limit: Type.TNumber;
            outcome: Type.TEnum<["pass", "fail", "inconclusive"]>;
            imagesNeeded: Type.TOptional<Type.TInteger>;
        }>>;
        flagAfter: Type.TOptional<Type.TNumber>;
        accounts: Type.TOptional<Type.TNumber>;
        flaggedAccounts: Type.TOptional<Type.TObject<{
            estimate: Type.TOptional<Type.TNumber>;
            low: Type.TNumber;
            high: Type.TNumber;
        }>>;
        imagesNeeded: Type.TOptional<Type.TInteger>;
    }>>;
    lookAlikes: Type.TOptional<Type.TObject<{
        within: Type.TNumber;
        between: Type.TNumber;
        categories: Type.TArray<Type.TObject<{
            name: Type.TString;
            images: Type.TInteger;
            mean: Type.TNumber;
            max: Type.TNumber;
            falseMatches: Type.TInteger;
        }>>;
    }>>;
    misidentified: Type.TOptional<Type.TObject<{
        copies: Type.TInteger;
        count: Type.TInteger;
        examples: Type.TArray<Type.TObject<{
            a: Type.TString;
            b: Type.TString;
            similarity: Type.TNumber;
            case: Type.TString;
        }>>;
    }>>;
    sharedHash: Type.TOptional<Type.TObject<{
        images: Type.TInteger;
        examples: Type.TArray<Type.TString>;
    }>>;
    bits: Type.TOptional<Type.TObject<{
        effective: Type.TNumber;
        biased: Type.TArray<Type.TObject<{
            bit: Type.TInteger;
            ones: Type.TNumber;
        }>>;
        correlatedPairs: Type.TInteger;
        correlated: Type.TArray<Type.TObject<{
            a: Type.TInteger;
            b: Type.TInteger;
            correlation: Type.TNumber;
        }>>;
    }>>;
    histograms: Type.TObject<{
        copies: Type.TArray<Type.TTuple<[Type.TNumber, Type.TNumber]>>;
        different: Type.TArray<Type.TTuple<[Type.TNumber, Type.TNumber]>>;
        lookAlikes: Type.TArray<Type.TTuple<[Type.TNumber, Type.TNumber]>>;
    }>;
    closest: Type.TArray<Type.TObject<{
        a: Type.TString;
        b: Type.TString;
        similarity: Type.TNumber;
    }>>;
}>;
export declare const Sample: Type.TObject<{
    fixture: Type.TInteger;
    hashes: Type.TArray<Type.TString>;
}>;
export type DistinctExpectation = (typeof DISTINCT_EXPECTATIONS)[number];
export type DistinctCheck = Type.Static<typeof DistinctCheck>;
export type DistinctResult = Type.Static<typeof Distinct>;
export type ListedPair = Type.Static<typeof ListedPair>;
export type Advice = Type.Static<typeof Advice>;
export type Decision = Type.Static<typeof Decision>;
export type Budget = Type.Static<typeof Budget>;
export type Interval = Type.Static<typeof Interval>;
export type ScaleResult = Type.Static<typeof Scale>;
export type BitHealth = Type.Static<typeof BitHealth>;
export {};

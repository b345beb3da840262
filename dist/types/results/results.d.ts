import * as Type from "typebox/type";
import { Outcome } from "./fields.ts";
export declare const FORMAT = 1;
export declare const EXPECTATIONS: readonly ["min-similarity", "mean-similarity", "match-rate", "max-similarity"];
declare const Limit: Type.TObject<{
    expect: Type.TEnum<["min-similarity", "mean-similarity", "match-rate", "max-similarity"]>;
    limit: Type.TNumber;
    actual: Type.TNumber;
    passed: Type.TBoolean;
}>;
declare const Case: Type.TObject<{
    id: Type.TString;
    test: Type.TOptional<Type.TString>;
    signature: Type.TString;
    mustDiffer: Type.TOptional<Type.TLiteral<true>>;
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
declare const Curve: Type.TObject<{
    id: Type.TString;
    test: Type.TOptional<Type.TString>;
    parameter: Type.TString;
    unit: Type.TString;
    outcome: Type.TEnum<["pass", "fail", "ungated"]>;
    required: Type.TNumber;
    holdsTo: Type.TOptional<Type.TNumber>;
    limit: Type.TOptional<Type.TNumber>;
    points: Type.TArray<Type.TObject<{
        value: Type.TNumber;
        case: Type.TString;
        mean: Type.TNumber;
        matchRate: Type.TNumber;
    }>>;
}>;
declare const Hasher: Type.TObject<{
    type: Type.TString;
    version: Type.TOptional<Type.TString>;
    fingerprint: Type.TString;
    metric: Type.TString;
    length: Type.TInteger;
    threshold: Type.TNumber;
    originals: Type.TArray<Type.TString>;
    orientations: Type.TOptional<Type.TArray<Type.TArray<Type.TString>>>;
    cases: Type.TArray<Type.TObject<{
        id: Type.TString;
        test: Type.TOptional<Type.TString>;
        signature: Type.TString;
        mustDiffer: Type.TOptional<Type.TLiteral<true>>;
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
    curves: Type.TArray<Type.TObject<{
        id: Type.TString;
        test: Type.TOptional<Type.TString>;
        parameter: Type.TString;
        unit: Type.TString;
        outcome: Type.TEnum<["pass", "fail", "ungated"]>;
        required: Type.TNumber;
        holdsTo: Type.TOptional<Type.TNumber>;
        limit: Type.TOptional<Type.TNumber>;
        points: Type.TArray<Type.TObject<{
            value: Type.TNumber;
            case: Type.TString;
            mean: Type.TNumber;
            matchRate: Type.TNumber;
        }>>;
    }>>;
    distinct: Type.TOptional<Type.TObject<{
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
    }>>;
    checks: Type.TArray<Type.TObject<{
        expect: Type.TEnum<["min-auc", "max-equal-error-rate", "min-recall", "min-recall-at-precision", "min-average-precision", "min-separation", "max-misidentified", "max-look-alike-gap", "min-effective-bits"]>;
        limit: Type.TNumber;
        actual: Type.TOptional<Type.TNumber>;
        passed: Type.TBoolean;
    }>>;
    pairs: Type.TArray<Type.TObject<{
        a: Type.TString;
        b: Type.TString;
        similarity: Type.TNumber;
        expect: Type.TEnum<["match", "differ"]>;
        passed: Type.TBoolean;
    }>>;
    samples: Type.TArray<Type.TObject<{
        fixture: Type.TInteger;
        hashes: Type.TArray<Type.TString>;
    }>>;
    controls: Type.TOptional<Type.TEnum<["pass", "fail"]>>;
}>;
/** The fields of a hasher's results that hold hashes of single images. */
export declare const HASH_FIELDS: readonly ["originals", "orientations", "samples"];
declare const Fixture: Type.TObject<{
    path: Type.TString;
    sha256: Type.TString;
    viewOf: Type.TOptional<Type.TInteger>;
    identicalTo: Type.TOptional<Type.TInteger>;
}>;
/** How many images a failure lists as examples. */
export declare const EXAMPLES = 3;
declare const Failure: Type.TObject<{
    kind: Type.TString;
    hasher: Type.TOptional<Type.TString>;
    case: Type.TOptional<Type.TString>;
    check: Type.TOptional<Type.TString>;
    line: Type.TOptional<Type.TInteger>;
    message: Type.TString;
    examples: Type.TOptional<Type.TArray<Type.TObject<{
        path: Type.TString;
        case: Type.TOptional<Type.TString>;
        before: Type.TOptional<Type.TNumber>;
        similarity: Type.TOptional<Type.TNumber>;
    }>>>;
}>;
export declare const ResultsSchema: Type.TObject<{
    format: Type.TLiteral<1>;
    status: Type.TEnum<["pass", "fail"]>;
    private: Type.TOptional<Type.TLiteral<true>>;
    sealed: Type.TOptional<Type.TString>;
    pixels: Type.TOptional<Type.TObject<{
        decode: Type.TEnum<["viewer", "stored"]>;
        maxSize: Type.TOptional<Type.TInteger>;
        seed: Type.TInteger;
    }>>;
    fixtures: Type.TArray<Type.TObject<{
        path: Type.TString;
        sha256: Type.TString;
        viewOf: Type.TOptional<Type.TInteger>;
        identicalTo: Type.TOptional<Type.TInteger>;
    }>>;
    hashers: Type.TRecord<"^.*$", Type.TObject<{
        type: Type.TString;
        version: Type.TOptional<Type.TString>;
        fingerprint: Type.TString;
        metric: Type.TString;
        length: Type.TInteger;
        threshold: Type.TNumber;
        originals: Type.TArray<Type.TString>;
        orientations: Type.TOptional<Type.TArray<Type.TArray<Type.TString>>>;
        cases: Type.TArray<Type.TObject<{
            id: Type.TString;
            test: Type.TOptional<Type.TString>;
            signature: Type.TString;
            mustDiffer: Type.TOptional<Type.TLiteral<true>>;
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
        curves: Type.TArray<Type.TObject<{
            id: Type.TString;
            test: Type.TOptional<Type.TString>;
            parameter: Type.TString;
            unit: Type.TString;
            outcome: Type.TEnum<["pass", "fail", "ungated"]>;
            required: Type.TNumber;
            holdsTo: Type.TOptional<Type.TNumber>;
            limit: Type.TOptional<Type.TNumber>;
            points: Type.TArray<Type.TObject<{
                value: Type.TNumber;
                case: Type.TString;
                mean: Type.TNumber;
                matchRate: Type.TNumber;
            }>>;
        }>>;
        distinct: Type.TOptional<Type.TObject<{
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
        }>>;
        checks: Type.TArray<Type.TObject<{
            expect: Type.TEnum<["min-auc", "max-equal-error-rate", "min-recall", "min-recall-at-precision", "min-average-precision", "min-separation", "max-misidentified", "max-look-alike-gap", "min-effective-bits"]>;
            limit: Type.TNumber;
            actual: Type.TOptional<Type.TNumber>;
            passed: Type.TBoolean;
        }>>;
        pairs: Type.TArray<Type.TObject<{
            a: Type.TString;
            b: Type.TString;
            similarity: Type.TNumber;
            expect: Type.TEnum<["match", "differ"]>;
            passed: Type.TBoolean;
        }>>;
        samples: Type.TArray<Type.TObject<{
            fixture: Type.TInteger;
            hashes: Type.TArray<Type.TString>;
        }>>;
        controls: Type.TOptional<Type.TEnum<["pass", "fail"]>>;
    }>>;
    checks: Type.TOptional<Type.TArray<Type.TObject<{
        kind: Type.TString;
        hasher: Type.TOptional<Type.TString>;
        name: Type.TString;
        case: Type.TOptional<Type.TString>;
        outcome: Type.TEnum<["fail", "inconclusive", "pass", "accepted", "ungated"]>;
        limit: Type.TOptional<Type.TString>;
        detail: Type.TOptional<Type.TString>;
    }>>>;
    failures: Type.TArray<Type.TObject<{
        kind: Type.TString;
        hasher: Type.TOptional<Type.TString>;
        case: Type.TOptional<Type.TString>;
        check: Type.TOptional<Type.TString>;
        line: Type.TOptional<Type.TInteger>;
        message: Type.TString;
        examples: Type.TOptional<Type.TArray<Type.TObject<{
            path: Type.TString;
            case: Type.TOptional<Type.TString>;
            before: Type.TOptional<Type.TNumber>;
            similarity: Type.TOptional<Type.TNumber>;
        }>>>;
    }>>;
    accepted: Type.TArray<Type.TObject<{
        kind: Type.TString;
        hasher: Type.TOptional<Type.TString>;
        case: Type.TOptional<Type.TString>;
        check: Type.TOptional<Type.TString>;
        line: Type.TOptional<Type.TInteger>;
        message: Type.TString;
        examples: Type.TOptional<Type.TArray<Type.TObject<{
            path: Type.TString;
            case: Type.TOptional<Type.TString>;
            before: Type.TOptional<Type.TNumber>;
            similarity: Type.TOptional<Type.TNumber>;
        }>>>;
    }>>;
    notices: Type.TArray<Type.TString>;
    caveats: Type.TOptional<Type.TArray<Type.TString>>;
    messages: Type.TOptional<Type.TArray<Type.TArray<Type.TUnion<[Type.TString, Type.TObject<{
        kind: Type.TEnum<["name", "path", "code", "answer", "output"]>;
        text: Type.TString;
    }>]>>>>;
    snapshot: Type.TOptional<Type.TObject<{
        file: Type.TString;
        state: Type.TEnum<["current", "out-of-date", "written"]>;
    }>>;
    baseline: Type.TOptional<Type.TObject<{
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
    }>>;
    comparisons: Type.TArray<Type.TObject<{
        hasher: Type.TString;
        against: Type.TOptional<Type.TString>;
        baseVersion: Type.TOptional<Type.TString>;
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
            passed: Type.TBoolean;
        }>;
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
            gated: Type.TBoolean;
            verdict: Type.TEnum<["worse", "better", "unclear", "same"]>;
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
    }>>;
    anchorComparisons: Type.TOptional<Type.TArray<Type.TObject<{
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
    }>>>;
    anchors: Type.TOptional<Type.TRecord<"^.*$", Type.TArray<Type.TObject<{
        id: Type.TString;
        similarities: Type.TArray<Type.TNumber>;
        matched: Type.TArray<Type.TInteger>;
    }>>>>;
    gate: Type.TArray<Type.TObject<{
        key: Type.TString;
        hasher: Type.TOptional<Type.TString>;
        case: Type.TOptional<Type.TString>;
        item: Type.TOptional<Type.TString>;
        value: Type.TOptional<Type.TString>;
        strictness: Type.TNumber;
        line: Type.TOptional<Type.TInteger>;
    }>>;
}>;
export type Expectation = (typeof EXPECTATIONS)[number];
export type { Outcome };
export type LimitResult = Type.Static<typeof Limit>;
export type CaseResult = Type.Static<typeof Case>;
export type CurveResult = Type.Static<typeof Curve>;
export type HasherResult = Type.Static<typeof Hasher>;
export type FixtureResult = Type.Static<typeof Fixture>;
export type Failure = Type.Static<typeof Failure>;
export type Results = Type.Static<typeof ResultsSchema>;

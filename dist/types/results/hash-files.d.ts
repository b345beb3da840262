import * as Type from "typebox/type";
import type { Content } from "../support/atomic-write.ts";
import { type Results } from "./results.ts";
export declare const HASH_FOLDER = "hashes";
export declare const RESULTS = "hashproof's results";
export declare const ResultsFileSchema: Type.TObject<{
    status: Type.TEnum<["pass", "fail"]>;
    private: Type.TOptional<Type.TLiteral<true>>;
    sealed: Type.TOptional<Type.TString>;
    sealedParts: Type.TOptional<Type.TRecord<"^.*$", Type.TString>>;
    fixturesDigest: Type.TOptional<Type.TString>;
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
        size: Type.TOptional<Type.TObject<{
            hashBytes: Type.TNumber;
            modelBytes: Type.TOptional<Type.TInteger>;
        }>>;
        threshold: Type.TNumber;
        originals: Type.TArray<Type.TString>;
        orientations: Type.TOptional<Type.TArray<Type.TArray<Type.TString>>>;
        cases: Type.TArray<Type.TObject<{
            id: Type.TString;
            test: Type.TOptional<Type.TString>;
            label: Type.TOptional<Type.TString>;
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
        datasets: Type.TOptional<Type.TRecord<"^.*$", Type.TObject<{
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
        }>>>;
        databases: Type.TOptional<Type.TRecord<"^.*$", Type.TObject<{
            size: Type.TInteger;
            digest: Type.TString;
            sketch: Type.TOptional<Type.TArray<Type.TInteger>>;
            extraDigest: Type.TString;
            extraHits: Type.TInteger;
            madeBy: Type.TOptional<Type.TString>;
            queries: Type.TInteger;
            hits: Type.TInteger;
            hitRate: Type.TNumber;
            hitRateLowerBound: Type.TNumber;
            hitRateUpperBound: Type.TNumber;
            hitFixtures: Type.TArray<Type.TInteger>;
            nearest: Type.TArray<Type.TArray<Type.TNumber>>;
            matches: Type.TArray<Type.TObject<{
                path: Type.TString;
                entry: Type.TObject<{
                    number: Type.TInteger;
                    id: Type.TOptional<Type.TString>;
                }>;
            }>>;
            attractors: Type.TArray<Type.TObject<{
                entry: Type.TObject<{
                    number: Type.TInteger;
                    id: Type.TOptional<Type.TString>;
                }>;
                images: Type.TInteger;
            }>>;
            duplicates: Type.TInteger;
            duplicateExamples: Type.TArray<Type.TObject<{
                entry: Type.TObject<{
                    number: Type.TInteger;
                    id: Type.TOptional<Type.TString>;
                }>;
                first: Type.TObject<{
                    number: Type.TInteger;
                    id: Type.TOptional<Type.TString>;
                }>;
            }>>;
            flat: Type.TInteger;
            flatExamples: Type.TArray<Type.TObject<{
                number: Type.TInteger;
                id: Type.TOptional<Type.TString>;
            }>>;
            checks: Type.TArray<Type.TObject<{
                expect: Type.TEnum<("max-duplicates" | "max-flat" | "max-hit-rate" | "max-hits")[]>;
                limit: Type.TNumber;
                passed: Type.TBoolean;
            }>>;
            comparison: Type.TOptional<Type.TObject<{
                images: Type.TInteger;
                before: Type.TInteger;
                after: Type.TInteger;
                newHits: Type.TArray<Type.TString>;
                baseSize: Type.TInteger;
                listChanged: Type.TBoolean;
                replaced: Type.TOptional<Type.TInteger>;
                hasherChanged: Type.TBoolean;
                drifted: Type.TInteger;
            }>>;
        }>>>;
        datasetHashes: Type.TOptional<Type.TArray<Type.TArray<Type.TString>>>;
        declined: Type.TOptional<Type.TObject<{
            images: Type.TInteger;
            extra: Type.TInteger;
            copies: Type.TInteger;
            examples: Type.TArray<Type.TString>;
        }>>;
        members: Type.TOptional<Type.TArray<Type.TObject<{
            name: Type.TString;
            matchRateWithout: Type.TOptional<Type.TNumber>;
            falseMatchesWithout: Type.TOptional<Type.TInteger>;
        }>>>;
        controls: Type.TOptional<Type.TEnum<["pass", "fail"]>>;
    }>>;
    datasets: Type.TOptional<Type.TRecord<"^.*$", Type.TObject<{
        queries: Type.TInteger;
        references: Type.TInteger;
        digest: Type.TOptional<Type.TString>;
        images: Type.TArray<Type.TObject<{
            digest: Type.TString;
            role: Type.TEnum<["query", "reference"]>;
            labels: Type.TArray<Type.TString>;
        }>>;
    }>>>;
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
        against: Type.TOptional<Type.TString>;
        case: Type.TOptional<Type.TString>;
        dataset: Type.TOptional<Type.TString>;
        database: Type.TOptional<Type.TString>;
        check: Type.TOptional<Type.TString>;
        line: Type.TOptional<Type.TInteger>;
        message: Type.TString;
        examples: Type.TOptional<Type.TArray<Type.TObject<{
            path: Type.TString;
            case: Type.TOptional<Type.TString>;
            before: Type.TOptional<Type.TNumber>;
            similarity: Type.TOptional<Type.TNumber>;
        }>>>;
        specChange: Type.TOptional<Type.TObject<{
            before: Type.TString;
            after: Type.TOptional<Type.TString>;
        }>>;
    }>>;
    accepted: Type.TArray<Type.TObject<{
        kind: Type.TString;
        hasher: Type.TOptional<Type.TString>;
        against: Type.TOptional<Type.TString>;
        case: Type.TOptional<Type.TString>;
        dataset: Type.TOptional<Type.TString>;
        database: Type.TOptional<Type.TString>;
        check: Type.TOptional<Type.TString>;
        line: Type.TOptional<Type.TInteger>;
        message: Type.TString;
        examples: Type.TOptional<Type.TArray<Type.TObject<{
            path: Type.TString;
            case: Type.TOptional<Type.TString>;
            before: Type.TOptional<Type.TNumber>;
            similarity: Type.TOptional<Type.TNumber>;
        }>>>;
        specChange: Type.TOptional<Type.TObject<{
            before: Type.TString;
            after: Type.TOptional<Type.TString>;
        }>>;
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
        sizes: Type.TOptional<Type.TArray<Type.TObject<{
            hashBytes: Type.TNumber;
            modelBytes: Type.TOptional<Type.TInteger>;
            hasher: Type.TString;
        }>>>;
    }>>;
    comparisons: Type.TArray<Type.TObject<{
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
    }>>;
    datasetComparisons: Type.TOptional<Type.TArray<Type.TObject<{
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
    }>>>;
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
    timings: Type.TOptional<Type.TArray<Type.TObject<{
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
    }>>>;
    gate: Type.TArray<Type.TObject<{
        key: Type.TString;
        hasher: Type.TOptional<Type.TString>;
        case: Type.TOptional<Type.TString>;
        item: Type.TOptional<Type.TString>;
        value: Type.TOptional<Type.TString>;
        strictness: Type.TNumber;
        line: Type.TOptional<Type.TInteger>;
    }>>;
    format: Type.TEnum<[1, 2]>;
    hashFiles: Type.TOptional<Type.TArray<Type.TObject<{
        at: Type.TArray<Type.TString>;
        parts: Type.TArray<Type.TString>;
    }>>>;
}>;
export type ResultsFile = Type.Static<typeof ResultsFileSchema>;
/** Where results, or what a private run seals of them, hold hashes. */
export declare const hashPathsOf: ({ hashers }: {
    hashers: object;
}) => string[][];
/** The files beside `file` that hold its hashes. */
export declare const hashFilesOf: (file: string, { hashFiles }: ResultsFile) => string[];
/** All files to write for the results, with `file` itself last. Hashes of up to `limit` characters stay in it. */
export declare function filesOfResults(results: Results, file: string, limit?: number): [string, Content][];
/** Reads the hashes that belong to the content of `file`. */
export declare function withHashes({ hashFiles, ...stored }: ResultsFile, file: string): Results;
/** Removes an earlier run's hashes from an output folder, unless a JSON file there, such as a copy of its results, names them. */
export declare function removeUnusedHashFiles(folder: string): void;

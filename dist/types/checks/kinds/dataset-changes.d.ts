import type { DatasetComparison } from "../../results/datasets.ts";
import { type Message } from "../../support/message.ts";
import type { CheckInput, Figures, FoundFailure, ListedCheck } from "../define.ts";
declare const ASPECTS: {
    regression: {
        outcomeOf: ({ changes }: {
            dataset: string;
            images: number;
            truePairs: number;
            falsePairs: number;
            changes: {
                before: number;
                after: number;
                verdict: "better" | "same" | "unclear" | "worse";
                p?: number | undefined;
                alpha?: number | undefined;
                fixturesNeeded?: number | undefined;
                figure: "averagePrecision" | "recall" | "recallAtPrecision" | "recallAtRank1";
            }[];
            falseMatches?: {
                before: number;
                after: number;
                basePairs?: number | undefined;
                gated: boolean;
                verdict: "better" | "same" | "unclear" | "worse";
            } | undefined;
            compatibility: {
                required: number | "exact" | false;
                sameLength: boolean;
                changed: number;
                changedCopies?: number | undefined;
                drifted: number;
                lookups?: {
                    figure: "auc" | "averagePrecision" | "equalErrorRate" | "lost" | "matchRate" | "mean" | "recall" | "recallAtPrecision" | "recallAtTarget" | "separation" | "spread" | "storedMatchRate";
                    before: number;
                    after: number;
                    verdict: "better" | "same" | "unclear" | "worse";
                    p?: number | undefined;
                    alpha?: number | undefined;
                    fixturesNeeded?: number | undefined;
                    case?: string | undefined;
                }[] | undefined;
                examples?: {
                    path: string;
                    case?: string | undefined;
                    before?: string | undefined;
                    after?: string | undefined;
                    similarity?: number | undefined;
                    distance?: number | undefined;
                }[] | undefined;
                passed: boolean;
            };
            declined?: {
                images: {
                    before: number;
                    after: number;
                };
                copies: {
                    before: number;
                    after: number;
                };
                examples: {
                    path: string;
                    case?: string | undefined;
                }[];
            } | undefined;
            storedRecall?: number | undefined;
            lost: {
                a: string;
                b: string;
                similarity: number;
                before: number;
            }[];
            against?: string | undefined;
            baseThreshold?: number | undefined;
            baseVersion?: string | undefined;
            changedOptions?: {
                key: string;
                before?: string | undefined;
                after?: string | undefined;
            }[] | undefined;
            hasher: string;
            sameFingerprint?: boolean | undefined;
        }) => "inconclusive" | "pass";
        faultOf({ changes, lost }: {
            dataset: string;
            images: number;
            truePairs: number;
            falsePairs: number;
            changes: {
                before: number;
                after: number;
                verdict: "better" | "same" | "unclear" | "worse";
                p?: number | undefined;
                alpha?: number | undefined;
                fixturesNeeded?: number | undefined;
                figure: "averagePrecision" | "recall" | "recallAtPrecision" | "recallAtRank1";
            }[];
            falseMatches?: {
                before: number;
                after: number;
                basePairs?: number | undefined;
                gated: boolean;
                verdict: "better" | "same" | "unclear" | "worse";
            } | undefined;
            compatibility: {
                required: number | "exact" | false;
                sameLength: boolean;
                changed: number;
                changedCopies?: number | undefined;
                drifted: number;
                lookups?: {
                    figure: "auc" | "averagePrecision" | "equalErrorRate" | "lost" | "matchRate" | "mean" | "recall" | "recallAtPrecision" | "recallAtTarget" | "separation" | "spread" | "storedMatchRate";
                    before: number;
                    after: number;
                    verdict: "better" | "same" | "unclear" | "worse";
                    p?: number | undefined;
                    alpha?: number | undefined;
                    fixturesNeeded?: number | undefined;
                    case?: string | undefined;
                }[] | undefined;
                examples?: {
                    path: string;
                    case?: string | undefined;
                    before?: string | undefined;
                    after?: string | undefined;
                    similarity?: number | undefined;
                    distance?: number | undefined;
                }[] | undefined;
                passed: boolean;
            };
            declined?: {
                images: {
                    before: number;
                    after: number;
                };
                copies: {
                    before: number;
                    after: number;
                };
                examples: {
                    path: string;
                    case?: string | undefined;
                }[];
            } | undefined;
            storedRecall?: number | undefined;
            lost: {
                a: string;
                b: string;
                similarity: number;
                before: number;
            }[];
            against?: string | undefined;
            baseThreshold?: number | undefined;
            baseVersion?: string | undefined;
            changedOptions?: {
                key: string;
                before?: string | undefined;
                after?: string | undefined;
            }[] | undefined;
            hasher: string;
            sameFingerprint?: boolean | undefined;
        }): Message | undefined;
    };
    separation: {
        outcomeOf: ({ falseMatches: rates }: {
            dataset: string;
            images: number;
            truePairs: number;
            falsePairs: number;
            changes: {
                before: number;
                after: number;
                verdict: "better" | "same" | "unclear" | "worse";
                p?: number | undefined;
                alpha?: number | undefined;
                fixturesNeeded?: number | undefined;
                figure: "averagePrecision" | "recall" | "recallAtPrecision" | "recallAtRank1";
            }[];
            falseMatches?: {
                before: number;
                after: number;
                basePairs?: number | undefined;
                gated: boolean;
                verdict: "better" | "same" | "unclear" | "worse";
            } | undefined;
            compatibility: {
                required: number | "exact" | false;
                sameLength: boolean;
                changed: number;
                changedCopies?: number | undefined;
                drifted: number;
                lookups?: {
                    figure: "auc" | "averagePrecision" | "equalErrorRate" | "lost" | "matchRate" | "mean" | "recall" | "recallAtPrecision" | "recallAtTarget" | "separation" | "spread" | "storedMatchRate";
                    before: number;
                    after: number;
                    verdict: "better" | "same" | "unclear" | "worse";
                    p?: number | undefined;
                    alpha?: number | undefined;
                    fixturesNeeded?: number | undefined;
                    case?: string | undefined;
                }[] | undefined;
                examples?: {
                    path: string;
                    case?: string | undefined;
                    before?: string | undefined;
                    after?: string | undefined;
                    similarity?: number | undefined;
                    distance?: number | undefined;
                }[] | undefined;
                passed: boolean;
            };
            declined?: {
                images: {
                    before: number;
                    after: number;
                };
                copies: {
                    before: number;
                    after: number;
                };
                examples: {
                    path: string;
                    case?: string | undefined;
                }[];
            } | undefined;
            storedRecall?: number | undefined;
            lost: {
                a: string;
                b: string;
                similarity: number;
                before: number;
            }[];
            against?: string | undefined;
            baseThreshold?: number | undefined;
            baseVersion?: string | undefined;
            changedOptions?: {
                key: string;
                before?: string | undefined;
                after?: string | undefined;
            }[] | undefined;
            hasher: string;
            sameFingerprint?: boolean | undefined;
        }) => "inconclusive" | "pass" | undefined;
        faultOf({ falseMatches: rates, falsePairs }: {
            dataset: string;
            images: number;
            truePairs: number;
            falsePairs: number;
            changes: {
                before: number;
                after: number;
                verdict: "better" | "same" | "unclear" | "worse";
                p?: number | undefined;
                alpha?: number | undefined;
                fixturesNeeded?: number | undefined;
                figure: "averagePrecision" | "recall" | "recallAtPrecision" | "recallAtRank1";
            }[];
            falseMatches?: {
                before: number;
                after: number;
                basePairs?: number | undefined;
                gated: boolean;
                verdict: "better" | "same" | "unclear" | "worse";
            } | undefined;
            compatibility: {
                required: number | "exact" | false;
                sameLength: boolean;
                changed: number;
                changedCopies?: number | undefined;
                drifted: number;
                lookups?: {
                    figure: "auc" | "averagePrecision" | "equalErrorRate" | "lost" | "matchRate" | "mean" | "recall" | "recallAtPrecision" | "recallAtTarget" | "separation" | "spread" | "storedMatchRate";
                    before: number;
                    after: number;
                    verdict: "better" | "same" | "unclear" | "worse";
                    p?: number | undefined;
                    alpha?: number | undefined;
                    fixturesNeeded?: number | undefined;
                    case?: string | undefined;
                }[] | undefined;
                examples?: {
                    path: string;
                    case?: string | undefined;
                    before?: string | undefined;
                    after?: string | undefined;
                    similarity?: number | undefined;
                    distance?: number | undefined;
                }[] | undefined;
                passed: boolean;
            };
            declined?: {
                images: {
                    before: number;
                    after: number;
                };
                copies: {
                    before: number;
                    after: number;
                };
                examples: {
                    path: string;
                    case?: string | undefined;
                }[];
            } | undefined;
            storedRecall?: number | undefined;
            lost: {
                a: string;
                b: string;
                similarity: number;
                before: number;
            }[];
            against?: string | undefined;
            baseThreshold?: number | undefined;
            baseVersion?: string | undefined;
            changedOptions?: {
                key: string;
                before?: string | undefined;
                after?: string | undefined;
            }[] | undefined;
            hasher: string;
            sameFingerprint?: boolean | undefined;
        }): string[] | undefined;
    };
    compatibility: {
        outcomeOf: ({ compatibility: { required, lookups } }: {
            dataset: string;
            images: number;
            truePairs: number;
            falsePairs: number;
            changes: {
                before: number;
                after: number;
                verdict: "better" | "same" | "unclear" | "worse";
                p?: number | undefined;
                alpha?: number | undefined;
                fixturesNeeded?: number | undefined;
                figure: "averagePrecision" | "recall" | "recallAtPrecision" | "recallAtRank1";
            }[];
            falseMatches?: {
                before: number;
                after: number;
                basePairs?: number | undefined;
                gated: boolean;
                verdict: "better" | "same" | "unclear" | "worse";
            } | undefined;
            compatibility: {
                required: number | "exact" | false;
                sameLength: boolean;
                changed: number;
                changedCopies?: number | undefined;
                drifted: number;
                lookups?: {
                    figure: "auc" | "averagePrecision" | "equalErrorRate" | "lost" | "matchRate" | "mean" | "recall" | "recallAtPrecision" | "recallAtTarget" | "separation" | "spread" | "storedMatchRate";
                    before: number;
                    after: number;
                    verdict: "better" | "same" | "unclear" | "worse";
                    p?: number | undefined;
                    alpha?: number | undefined;
                    fixturesNeeded?: number | undefined;
                    case?: string | undefined;
                }[] | undefined;
                examples?: {
                    path: string;
                    case?: string | undefined;
                    before?: string | undefined;
                    after?: string | undefined;
                    similarity?: number | undefined;
                    distance?: number | undefined;
                }[] | undefined;
                passed: boolean;
            };
            declined?: {
                images: {
                    before: number;
                    after: number;
                };
                copies: {
                    before: number;
                    after: number;
                };
                examples: {
                    path: string;
                    case?: string | undefined;
                }[];
            } | undefined;
            storedRecall?: number | undefined;
            lost: {
                a: string;
                b: string;
                similarity: number;
                before: number;
            }[];
            against?: string | undefined;
            baseThreshold?: number | undefined;
            baseVersion?: string | undefined;
            changedOptions?: {
                key: string;
                before?: string | undefined;
                after?: string | undefined;
            }[] | undefined;
            hasher: string;
            sameFingerprint?: boolean | undefined;
        }) => "inconclusive" | "pass" | "ungated";
        faultOf({ compatibility, images, changes, storedRecall }: {
            dataset: string;
            images: number;
            truePairs: number;
            falsePairs: number;
            changes: {
                before: number;
                after: number;
                verdict: "better" | "same" | "unclear" | "worse";
                p?: number | undefined;
                alpha?: number | undefined;
                fixturesNeeded?: number | undefined;
                figure: "averagePrecision" | "recall" | "recallAtPrecision" | "recallAtRank1";
            }[];
            falseMatches?: {
                before: number;
                after: number;
                basePairs?: number | undefined;
                gated: boolean;
                verdict: "better" | "same" | "unclear" | "worse";
            } | undefined;
            compatibility: {
                required: number | "exact" | false;
                sameLength: boolean;
                changed: number;
                changedCopies?: number | undefined;
                drifted: number;
                lookups?: {
                    figure: "auc" | "averagePrecision" | "equalErrorRate" | "lost" | "matchRate" | "mean" | "recall" | "recallAtPrecision" | "recallAtTarget" | "separation" | "spread" | "storedMatchRate";
                    before: number;
                    after: number;
                    verdict: "better" | "same" | "unclear" | "worse";
                    p?: number | undefined;
                    alpha?: number | undefined;
                    fixturesNeeded?: number | undefined;
                    case?: string | undefined;
                }[] | undefined;
                examples?: {
                    path: string;
                    case?: string | undefined;
                    before?: string | undefined;
                    after?: string | undefined;
                    similarity?: number | undefined;
                    distance?: number | undefined;
                }[] | undefined;
                passed: boolean;
            };
            declined?: {
                images: {
                    before: number;
                    after: number;
                };
                copies: {
                    before: number;
                    after: number;
                };
                examples: {
                    path: string;
                    case?: string | undefined;
                }[];
            } | undefined;
            storedRecall?: number | undefined;
            lost: {
                a: string;
                b: string;
                similarity: number;
                before: number;
            }[];
            against?: string | undefined;
            baseThreshold?: number | undefined;
            baseVersion?: string | undefined;
            changedOptions?: {
                key: string;
                before?: string | undefined;
                after?: string | undefined;
            }[] | undefined;
            hasher: string;
            sameFingerprint?: boolean | undefined;
        }): string[] | undefined;
    };
};
type Kind = keyof typeof ASPECTS;
export declare const isComparedKind: (kind: string) => kind is Kind;
/** A sentence without its capital, or nothing if the comparison has no fault of this kind. */
export declare const changeFault: (comparison: DatasetComparison, kind: Kind) => Message | undefined;
export declare function datasetChangeChecks({ datasetComparisons }: Figures, kind: Kind): ListedCheck[];
export declare function datasetChangeFailures({ comparedDatasets }: CheckInput, kind: Kind): FoundFailure[];
export {};

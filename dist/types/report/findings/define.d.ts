import type { Check, CheckOutcome } from "../../results/checks.ts";
import type { Comparison } from "../../results/comparison.ts";
import type { DatasetComparison } from "../../results/datasets.ts";
import type { Failure, HasherResult, Results } from "../../results/results.ts";
import type { Message } from "../../support/message.ts";
/** One cause in plain words: what changed, what that did, and what to do. */
export interface Finding {
    outcome: CheckOutcome;
    /** One sentence. It is empty for a failure that has no wording here, whose own message is then the detail. */
    title: Message;
    detail: Message;
    advice: Message;
    /** The failures that it explains. */
    failures: Failure[];
}
/** The parts of a report from which findings are made. */
export interface FindingInput {
    results: Results;
    checks: Check[];
    partsOf(sentence: string): Message;
    caseName(id: string): string;
}
/** The hasher that a finding is about. */
export interface Subject {
    name: string;
    hasher: HasherResult;
    /** The other hasher of the spec that its comparisons are with, or absent for the baseline's. */
    against?: string;
    comparison?: Comparison;
    datasetComparisons: DatasetComparison[];
}
/** The subject's comparison on the fixtures, if any, and then those on the datasets. */
export declare const comparisonsOf: ({ comparison, datasetComparisons }: Subject) => ({
    hasher: string;
    against?: string | undefined;
    baseVersion?: string | undefined;
    baseThreshold?: number | undefined;
    sameFingerprint?: boolean | undefined;
    changedOptions?: {
        key: string;
        before?: string | undefined;
        after?: string | undefined;
    }[] | undefined;
    fixtures: number;
    tested: boolean;
    tolerance: number;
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
    rescored?: true | undefined;
    separation?: {
        figure: "auc" | "averagePrecision" | "equalErrorRate" | "lost" | "matchRate" | "mean" | "recall" | "recallAtPrecision" | "recallAtTarget" | "separation" | "spread" | "storedMatchRate";
        before: number;
        after: number;
        verdict: "better" | "same" | "unclear" | "worse";
        p?: number | undefined;
        alpha?: number | undefined;
        fixturesNeeded?: number | undefined;
    } | undefined;
    spread?: {
        figure: "auc" | "averagePrecision" | "equalErrorRate" | "lost" | "matchRate" | "mean" | "recall" | "recallAtPrecision" | "recallAtTarget" | "separation" | "spread" | "storedMatchRate";
        before: number;
        after: number;
        verdict: "better" | "same" | "unclear" | "worse";
        p?: number | undefined;
        alpha?: number | undefined;
        fixturesNeeded?: number | undefined;
    } | undefined;
    falseMatches?: {
        before: number;
        after: number;
        basePairs?: number | undefined;
        gated: boolean;
        verdict: "better" | "same" | "unclear" | "worse";
    } | undefined;
    baseClosestPair?: number | undefined;
    weakestCopy?: {
        before: number;
        after: number;
    } | undefined;
    overall: {
        figure: "auc" | "averagePrecision" | "equalErrorRate" | "lost" | "matchRate" | "mean" | "recall" | "recallAtPrecision" | "recallAtTarget" | "separation" | "spread" | "storedMatchRate";
        before: number;
        after: number;
        verdict: "better" | "same" | "unclear" | "worse";
        p?: number | undefined;
        alpha?: number | undefined;
        fixturesNeeded?: number | undefined;
    }[];
    cases: {
        id: string;
        changes: {
            figure: "auc" | "averagePrecision" | "equalErrorRate" | "lost" | "matchRate" | "mean" | "recall" | "recallAtPrecision" | "recallAtTarget" | "separation" | "spread" | "storedMatchRate";
            before: number;
            after: number;
            verdict: "better" | "same" | "unclear" | "worse";
            p?: number | undefined;
            alpha?: number | undefined;
            fixturesNeeded?: number | undefined;
        }[];
    }[];
    curves: {
        id: string;
        unit: string;
        before?: number | undefined;
        after?: number | undefined;
        verdict: "better" | "same" | "unclear" | "worse";
    }[];
} | {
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
})[];
export interface Description {
    /** What the hasher does, such as "finds fewer edited copies". */
    predicate: Message | string;
    detail: Message | string;
    advice: Message | string;
    /** Set if the fault is too serious for the finding to suggest accepting it. */
    isBroken?: boolean;
}
/** One way in which a hasher can be at fault, as a reader would put it. */
export interface Effect {
    covers(failure: Failure, subject: Subject): boolean;
    /** `failures` are those that it covers, and at least one. */
    describe(subject: Subject, failures: Failure[], input: FindingInput): Description;
}

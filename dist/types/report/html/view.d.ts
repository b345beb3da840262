import type { CheckOutcome } from "../../results/checks.ts";
import type { Change, ChangedHash } from "../../results/comparison.ts";
import type { DistinctResult } from "../../results/distinct.ts";
import type { Histogram } from "../../results/histogram.ts";
import type { CurveResult, Failure } from "../../results/results.ts";
import type { Message } from "../../support/message.ts";
import type { TrendPoint } from "../trend/view.ts";
/** Identifies an image: the original at `path`, or with `case` its edited copy. */
export interface ImageRef {
    path: string;
    case?: string;
}
export declare const imageKey: (image: ImageRef) => string;
/** Images that are shown together: a fixture and its edited copy, two different images, or a single image. */
export interface Example {
    images: ImageRef[];
    similarity?: number;
    /** The similarity on the other side of a comparison. */
    before?: number;
    /** Whether the images are meant not to match. */
    mustDiffer?: boolean;
    /** For a single image whose hash differs from the other side's. */
    changedHash?: Omit<ChangedHash, "path" | "case">;
}
export interface Picture {
    /** A JPEG, in base64. */
    data: string;
    width: number;
    height: number;
    preview?: boolean;
}
/** One hasher's results for one case: a cell of the heat map. */
export interface Cell {
    case: string;
    outcome: CheckOutcome;
    limits: string;
    /** Set if it failed: the figure at fault, such as "lowest 93.8%", and why, such as "needs ≥ 97.0%". */
    fault?: {
        figure?: Change["figure"];
        text: string;
        reason: string;
    };
    mean: number;
    min: number;
    matchRate: number;
    /** The changes from the baseline, or else from the hasher that this one is compared against. */
    changes: (Pick<Change, "figure" | "before" | "after" | "verdict"> & {
        text: Message;
    })[];
    /** Whether the spec forbids these copies to match. */
    mustDiffer: boolean;
    /** Whether the worst fixtures are those with the highest similarity, rather than the lowest. */
    worstIsHighest: boolean;
    worst: Example[];
    /** In the order of `View.gridFixtures`. */
    grid: {
        similarity: number;
        hex?: string;
    }[];
}
export interface CheckSummary {
    outcome: CheckOutcome;
    text: string;
}
export interface DistinctView extends CheckSummary {
    /** These three are at the spec's threshold. */
    falseMatches: number;
    copiesFound?: number;
    cost: Message;
    /** These two do not depend on the threshold. */
    sentences: Message[];
    figures: [label: string, value: string, explanation: string][];
    /** The line to commit, if the sample supports one. */
    advised?: {
        threshold: number;
        line: string;
    };
    histograms: Record<keyof DistinctResult["histograms"], Histogram>;
    closest: Example[];
    /** Edited copies, each with the wrong image that it is nearest to. */
    misidentified: Example[];
}
/** One hasher's results on one dataset. */
export interface DatasetView extends CheckSummary {
    name: string;
    figures: [label: string, value: string, interval: string][];
    changes: Message[];
    /** True pairs that matched on the other side of a comparison, and no longer do. */
    lost: Example[];
    misses: Example[];
    wrongHits: Example[];
}
export interface DatabaseView {
    name: string;
    outcome: CheckOutcome;
    headline: Message;
    sentences: Message[];
    hits: (Example & CheckSummary)[];
    nearest: [distance: string, images: number][];
}
export interface HasherView {
    name: string;
    version?: string;
    description: string;
    metric: string;
    threshold: number;
    /** Absent for an embedding. */
    bits?: number;
    /** In the order of `View.gridFixtures`; empty where hashes are not shown. */
    originals: string[];
    cells: Cell[];
    curves: (CurveResult & {
        text: string;
    })[];
    distinct?: DistinctView;
    listed: (Example & CheckSummary & {
        check: string;
    })[];
    datasets: DatasetView[];
    databases: DatabaseView[];
    trend: TrendPoint[];
}
/** Where a link within the page leads: to the dialog for a hasher's case, or to a section. */
export type LinkTarget = {
    hasher: string;
    case: string;
} | {
    hasher?: string;
    section: SectionId;
};
export type SectionId = "distinct" | "pairs" | "changes" | "datasets" | "lists" | "cost";
export interface FailureView extends Omit<Failure, "examples" | "message"> {
    message: Message;
    target: LinkTarget;
    evidence: Example[];
}
/** One cause in plain words, and the failed checks that it explains. */
export interface FindingView {
    outcome: CheckOutcome;
    title: Message;
    detail: Message;
    advice: Message;
    failures: FailureView[];
}
export interface ComparisonView {
    hasher: string;
    against?: string;
    text: Message;
    changes: {
        id?: string;
        figure: string;
        text: string;
        verdict: Change["verdict"];
    }[];
    /** What the names of those figures mean, as far as no earlier comparison says. */
    terms: string;
    changedHashes: Example[];
}
export interface View {
    verdict: {
        outcome: CheckOutcome;
        headline: string;
        scope: Message;
    };
    /** What the terms mean that the whole page uses. */
    terms: string;
    findings: FindingView[];
    /** The small table under the findings. */
    summary: {
        header: string[];
        rows: {
            hasher: Message;
            cells: {
                text: string;
                worse?: boolean;
            }[];
        }[];
    };
    /** A line for each hasher whose size or speed changed. */
    costChanges: Message[];
    costs: {
        header: string[];
        rows: {
            hasher: Message;
            cells: string[];
        }[];
    };
    notices: Message[];
    /** The hashers, cases and fixtures that are new, gone or not comparable since the baseline. */
    differences: Message[];
    comparisons: ComparisonView[];
    cases: {
        id: string;
    }[];
    /** For each case or range that has a name besides its id. */
    caseNames: [id: string, name: string][];
    gridFixtures: string[];
    hashers: HasherView[];
}
export interface Pictures {
    /** Keyed by `imageKey`, in order of priority. */
    byImage: Record<string, Picture>;
    /** The keys of the images of which no picture can be made, such as a fixture that has changed since the run. */
    unavailable?: string[];
    /** Why some or all pictures are missing. */
    notes: Message[];
}

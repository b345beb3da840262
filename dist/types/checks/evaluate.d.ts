import type { Coverage } from "../dataset/coverage.ts";
import type { Relations } from "../dataset/dataset.ts";
import type { Counts } from "../measure/counts.ts";
import type { SharedImages } from "../measure/shared-images.ts";
import { type Results } from "../results/results.ts";
import type { Spec } from "../spec/spec.ts";
import { type Message } from "../support/message.ts";
import { type EarlierRun } from "./compare/earlier-run.ts";
import type { CheckInput, Figures } from "./define.ts";
/** What a run's checks need to know about its spec. */
export interface CheckPlan {
    spec: Spec;
    relations: Relations;
    coverage?: Coverage;
}
/** Computes the figures of today's hashers, and compares them with the earlier run's and with each other. */
export declare function computeFigures(plan: CheckPlan, counts: Counts, earlier?: EarlierRun, shared?: SharedImages[]): CheckInput;
/** `remarks` are the notices and caveats that planning and the baseline gave. */
export declare function applyChecks(input: CheckInput, accept: readonly string[], remarks: {
    notices: Message[];
    caveats: Message[];
    source?: Message;
}): Results;
/** A baseline with which nothing pairs would let every change pass. */
export declare function assertBaselineOverlaps({ baseline, comparisons, datasetComparisons, hashers, fixtures, }: Figures): void;

import type { MeasuredItem } from "../../measure/measurement.ts";
import type { SharedImages } from "../../measure/shared-images.ts";
import { type DatasetComparison } from "../../results/datasets.ts";
import type { Spec } from "../../spec/spec.ts";
import { type Paired } from "./pairing.ts";
export interface ComparedDataset {
    comparison: DatasetComparison;
    paired: Paired;
}
/** Gives the evidence, and a function that gives the verdicts once the weight of all the run's evidence is known. */
export declare function gatherDataset(spec: Spec, shared: SharedImages, hashers: Paired["hashers"], items: MeasuredItem[]): {
    evidence: (import("./evidence.ts").Evidence<"averagePrecision" | "recall" | "recallAtPrecision" | "recallAtRank1"> | import("./evidence.ts").Evidence<"auc" | "averagePrecision" | "equalErrorRate" | "lost" | "matchRate" | "mean" | "recall" | "recallAtPrecision" | "recallAtTarget" | "separation" | "spread" | "storedMatchRate">)[];
    decideWith: (totalWeight: number) => ComparedDataset;
};

import type { Counts, HasherCounts } from "../../measure/counts.ts";
import type { MeasuredItem } from "../../measure/measurement.ts";
import type { ScoredPair } from "../../measure/retrieval.ts";
import type { HasherResult } from "../../results/results.ts";
import type { DatasetPlan } from "../../spec/datasets.ts";
import type { Spec } from "../../spec/spec.ts";
/** A base's hasher gets only its hashes, since a comparison scores both sides itself. */
export declare function datasetFields(spec: Spec, hasher: HasherCounts, { items, datasetFiles }: Counts): Pick<HasherResult, "datasets" | "datasetHashes">;
export declare const limitsFor: (hasher: string, { limits }: DatasetPlan) => {
    expect: import("../../results/datasets.ts").DatasetExpectation;
    limit: number;
    line: number;
    hashers: string[];
}[];
export declare function withPaths({ a, b, similarity }: ScoredPair, items: MeasuredItem[]): {
    a: string;
    b: string;
    similarity: number;
};

import * as Type from "typebox/type";
import { type DatasetExpectation } from "../results/datasets.ts";
import { type DistinctPlan } from "./distinct.ts";
import type { Source } from "./source.ts";
declare const DatasetSchema: Type.TObject<{
    queries: Type.TOptional<Type.TUnsafe<string | string[]>>;
    references: Type.TOptional<Type.TUnsafe<string | string[]>>;
    "ground-truth": Type.TOptional<Type.TString>;
    clusters: Type.TOptional<Type.TUnsafe<string | string[]>>;
    images: Type.TOptional<Type.TUnsafe<string | string[]>>;
    "group-pattern": Type.TOptional<Type.TString>;
    "query-pattern": Type.TOptional<Type.TString>;
    distractors: Type.TOptional<Type.TUnsafe<string | string[]>>;
    expect: Type.TOptional<Type.TUnsafe<{
        hashers?: string | string[] | undefined;
        "min-recall"?: number | undefined;
        "min-average-precision"?: number | undefined;
        "min-recall-at-precision"?: number | undefined;
        "min-recall-at-rank-1"?: number | undefined;
        "max-false-match-rate"?: number | undefined;
        "max-false-matches"?: number | undefined;
    }[] | {
        hashers?: string | string[] | undefined;
        "min-recall"?: number | undefined;
        "min-average-precision"?: number | undefined;
        "min-recall-at-precision"?: number | undefined;
        "min-recall-at-rank-1"?: number | undefined;
        "max-false-match-rate"?: number | undefined;
        "max-false-matches"?: number | undefined;
    }>>;
}>;
export type DatasetInput = Type.Static<typeof DatasetSchema>;
export declare const DatasetsSchema: Type.TUnsafe<Record<string, {
    queries?: string | string[] | undefined;
    references?: string | string[] | undefined;
    "ground-truth"?: string | undefined;
    clusters?: string | string[] | undefined;
    images?: string | string[] | undefined;
    "group-pattern"?: string | undefined;
    "query-pattern"?: string | undefined;
    distractors?: string | string[] | undefined;
    expect?: {
        hashers?: string | string[] | undefined;
        "min-recall"?: number | undefined;
        "min-average-precision"?: number | undefined;
        "min-recall-at-precision"?: number | undefined;
        "min-recall-at-rank-1"?: number | undefined;
        "max-false-match-rate"?: number | undefined;
        "max-false-matches"?: number | undefined;
    }[] | {
        hashers?: string | string[] | undefined;
        "min-recall"?: number | undefined;
        "min-average-precision"?: number | undefined;
        "min-recall-at-precision"?: number | undefined;
        "min-recall-at-rank-1"?: number | undefined;
        "max-false-match-rate"?: number | undefined;
        "max-false-matches"?: number | undefined;
    } | undefined;
}>>;
export interface DatasetPlan {
    name: string;
    /** The path of its CSV file, as written in the spec. */
    groundTruth?: string;
    limits: {
        expect: DatasetExpectation;
        limit: number;
        line: number;
        hashers: string[];
    }[];
}
/** `given` must already be valid by `DatasetsSchema`. */
export declare function readDatasets(source: Source, given: Record<string, DatasetInput>, known: string[], gate: DistinctPlan["gate"]): DatasetPlan[];
export {};

import type { CheckOutcome } from "../../results/checks.ts";
export interface TrendFigures {
    /** At the trend's false-match rate. */
    recall?: number;
    /** Of a dataset. */
    averagePrecision?: number;
    /** At the hasher's own threshold. For a dataset, the first is its recall. */
    matchRate?: number;
    falseMatchRate?: number;
    mean?: number;
    differentMean?: number;
}
/** Consecutive runs of one model, on the same images, of which all or none failed. */
export interface TrendPoint {
    /** The dataset that its figures are of. Absent for the fixtures. */
    dataset?: string;
    /** The date and commit of its first run. Absent for a run that is not recorded. */
    since?: string;
    commit?: string;
    version?: string;
    /** The start of the fingerprint. */
    model: string;
    /** How many are recorded. */
    runs: number;
    hasThisRun: boolean;
    /** The hasher's own. Absent if the run failed and its results are lost. */
    outcome?: CheckOutcome;
    /** Points with the same index are measured on the same images and cases; no others may be compared. 0 is the latest. */
    series?: {
        index: number;
        fixtures: number;
        cases: number;
    };
    /** The false-match rate at which recall is measured. It is the same for a whole trend. */
    rate: number;
    /** The pairs of different images. */
    pairs?: number;
    /** On the cases that its whole series has. */
    figures: TrendFigures;
    /** Those of the series' last point before it that did not fail. */
    before?: TrendFigures;
    notes: string[];
}
export interface TrendPage {
    runs: number;
    /** Of the first and the last run. */
    dates: string[];
    hashers: {
        name: string;
        points: TrendPoint[];
    }[];
}
/** The points on the fixtures, and those on each dataset. Each list has a table of its own. */
export declare const tablesOf: (trend: TrendPoint[]) => TrendPoint[][];
export declare const labelOf: ({ version, model }: Pick<TrendPoint, "version" | "model">) => string;
export declare const recallTitle: ({ rate }: TrendPoint) => string;
export declare const figureTitles: (point: TrendPoint) => string[];
/** In the order of `figureTitles`. Each model has its own scale of similarity, so the two means get no arrow. */
export declare function figureCells({ figures, before, pairs, dataset }: TrendPoint): string[];
export declare const explainFigures: (points: TrendPoint[]) => string[];

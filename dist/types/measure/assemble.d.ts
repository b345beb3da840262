import type { Hash } from "../results/hash.ts";
import { type Histogram } from "../results/histogram.ts";
import { type PairCounts } from "./counts.ts";
import type { HasherFacts, Measured, Row } from "./measure.ts";
import { type Population } from "./population.ts";
/** All pairs of different items under one hasher. Images are indexes of rows. */
export interface Different {
    histogram: Histogram;
    /** For each item, its images' false matches and pairs. */
    items: {
        matches: number;
        pairs: number;
    }[];
    closest: PairCounts["closest"];
    categories: {
        name: string;
        images: number;
        histogram: Histogram;
    }[];
    /** The edited copies that are nearer to another image than to their own, among the sampled fixtures'. */
    strays: {
        fixture: number;
        case: string;
        nearest: number;
        similarity: number;
    }[];
}
export interface HasherMeasurement extends HasherFacts {
    /** For every row. */
    originals: Hash[];
    /** By case id, in fixture order. `copies` has the sampled fixtures' alone. */
    cases: Map<string, {
        signature: string;
        similarities: number[];
        copies: (Hash | undefined)[];
    }>;
    /** Absent with fewer than two different images. */
    different?: Different;
}
export interface Measurement extends Population {
    images: Pick<Row, "path" | "remark">[];
    hashers: HasherMeasurement[];
    /** The ids of the cases that changed no fixture. */
    idle: string[];
}
/** Joins the images' rows. `counts` are the answers to `pairTasks`. */
export declare function assemble({ hashers: facts, cases, rows }: Measured, population: Population, counts: PairCounts[]): Measurement;

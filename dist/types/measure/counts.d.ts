import type { Grouping } from "../dataset/groups.ts";
import { type NamedLabels } from "../dataset/labelled/labels.ts";
import type { Hash } from "../metrics/index.ts";
import type { MatchRule } from "../metrics/match.ts";
import { type PairCounts, type PairTask } from "../metrics/pairs.ts";
import { type Histogram } from "../results/histogram.ts";
import type { Results } from "../results/results.ts";
import type { MeasuredHasher, MeasuredItem, Measurement } from "./measurement.ts";
import { type Retrieval } from "./retrieval.ts";
export interface Counts extends Grouping, Pick<Measurement, "timings"> {
    /** By id. */
    items: MeasuredItem[];
    hashers: HasherCounts[];
    /** The ids of the cases that changed no fixture. */
    ineffectiveCases: string[];
    /** What the spec's datasets hold, if it has any. */
    datasets?: Results["datasets"];
    /** The datasets' files, each once. */
    datasetFiles: {
        id: number;
        digest: string;
    }[];
}
export interface HasherCounts extends Omit<MeasuredHasher, "hashes" | "rule"> {
    rule: MatchRule;
    /** Whether the spec gives the rule as `max-distance`. */
    byDistance: boolean;
    /** By item id. */
    originals: Hash[];
    /** By case id, in the order of the fixtures. Only sampled fixtures have `copies`. `declined` holds indexes. */
    cases: Map<string, {
        signature: string;
        similarities: number[];
        copies: (Hash | undefined)[];
        declined: number[];
    }>;
    /** Absent with fewer than two groups. */
    different?: DifferentPairs;
    /** By dataset. Empty for a hasher of the base. */
    retrievals: Map<string, Retrieval>;
}
/** All pairs of items from different groups, under one hasher. Images are given by their item ids. */
export interface DifferentPairs {
    histogram: Histogram;
    /** For each group, the false matches and the pairs of its images. */
    groups: {
        matches: number;
        pairs: number;
    }[];
    /** The pairs within groups, which are left out of all else here. */
    grouped: Histogram;
    closest: PairCounts["closest"];
    categories: {
        name: string;
        images: number;
        histogram: Histogram;
    }[];
    /** The sampled fixtures' edited copies that are nearer to another image than to their own original. */
    misidentified: {
        fixture: number;
        case: string;
        nearest: number;
        similarity: number;
    }[];
}
/** For each hasher of a complete measurement, the task of counting all pairs of members. */
export declare function pairTasks({ hashers }: Measurement, { members, groupOf }: Grouping): PairTask[];
/** `pairCounts` are the answers to `pairTasks`. */
export declare function countsOf({ hashers, cases, items, timings }: Measurement, grouping: Grouping, pairCounts: PairCounts[], datasets?: NamedLabels[]): Counts;

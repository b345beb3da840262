import type { Grouping } from "../dataset/groups.ts";
import type { Hash } from "../metrics/index.ts";
import type { MatchRule } from "../metrics/match.ts";
import { type PairCounts, type PairTask } from "../metrics/pairs.ts";
import { type Histogram } from "../results/histogram.ts";
import type { MeasuredHasher, MeasuredItem, Measurement } from "./measurement.ts";
export interface Counts extends Grouping {
    /** By id. */
    items: MeasuredItem[];
    hashers: HasherCounts[];
    /** The ids of the cases that changed no fixture. */
    ineffectiveCases: string[];
}
export interface HasherCounts extends Omit<MeasuredHasher, "hashes" | "rule"> {
    rule: MatchRule;
    /** Whether the spec gives the rule as `max-distance`. */
    byDistance: boolean;
    /** By item id. */
    originals: Hash[];
    /** By case id, in the order of the fixtures. Only sampled fixtures have `copies`. */
    cases: Map<string, {
        signature: string;
        similarities: number[];
        copies: (Hash | undefined)[];
    }>;
    /** Absent with fewer than two groups. */
    different?: DifferentPairs;
}
/** All pairs of items from different groups, under one hasher. Images are given by their item ids. */
export interface DifferentPairs {
    histogram: Histogram;
    /** For each group, the false matches and the pairs of its images. */
    groups: {
        matches: number;
        pairs: number;
    }[];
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
export declare function countsOf({ hashers, cases, items }: Measurement, grouping: Grouping, pairCounts: PairCounts[]): Counts;

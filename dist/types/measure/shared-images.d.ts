import { type NamedLabels } from "../dataset/labelled/labels.ts";
import { type Hash } from "../metrics/index.ts";
import type { MatchRule } from "../metrics/match.ts";
import { type StoredHashes } from "../metrics/stored.ts";
import type { Counts } from "./counts.ts";
import { type Retrieval } from "./retrieval.ts";
type HashOf = (id: number) => Hash;
export interface SharedImages {
    hasher: string;
    /** The other hasher of the spec, or absent for the baseline's. */
    against?: string;
    dataset: string;
    ids: number[];
    /** Whether every image is compared with every other. */
    symmetric: boolean;
    pairs: {
        truePairs: number;
        falsePairs: number;
    };
    hashOf: {
        before: HashOf;
        after: HashOf;
    };
    retrievals: {
        before: Retrieval;
        after: Retrieval;
    };
}
/** One entry for each of today's hashers, each hasher that it is compared with, and each dataset that they share. */
export declare function scoreSharedImages(datasets: NamedLabels[], { hashers, items }: Counts, earlier?: Record<string, StoredHashes & MatchRule>, siblings?: Record<string, string>): SharedImages[];
export {};

import { type Hash } from "../results/hash.ts";
import type { Histogram } from "../results/histogram.ts";
export interface Scan {
    references: Hash[];
    /** Each is scored against every reference. Without them, each reference is scored against those after it. */
    queries?: Hash[];
    /** Does only every `of`-th block of queries, from block `index`. */
    part?: {
        index: number;
        of: number;
    };
    /** The lowest similarity of a query's that `see` needs to hear of. It may hear of a few lower ones. */
    floor(query: number): number;
    see(query: number, reference: number, similarity: number): void;
}
export declare function scanScores(scan: Scan): Histogram;

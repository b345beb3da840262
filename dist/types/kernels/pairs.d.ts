import { type BitHash } from "../results/hash.ts";
/** Every similarity that occurs, from the lowest up, and how many pairs have it. */
export type Histogram = [similarity: number, pairs: number][];
export interface PairWatcher {
    /** The lowest similarity that `see` needs to hear of; it may rise as pairs are seen. */
    floor(): number;
    see(a: number, b: number, similarity: number): void;
}
/** Scores all pairs in memory that grows with the hashes alone. */
export declare function scoreBitPairs(hashes: BitHash[], watcher: PairWatcher): Histogram;
export declare function scoreEmbeddingPairs(embeddings: Float32Array[], watcher: PairWatcher): Histogram;

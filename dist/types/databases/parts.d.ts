export interface Part {
    firstBit: number;
    width: number;
    /** The most bits in which a candidate may differ in this part. */
    flips: number;
}
/** The cheapest parts for `probes` random hashes, or nothing if a scan is cheaper. */
export declare function chooseParts(bits: number, maxDistance: number, probes: number): Part[] | undefined;
/**
 * Builds the tables for `probes`, which are in the kernels' memory. The result searches the kernels' current block, and
 * returns its cost in comparisons of a scan.
 */
export declare function indexProbes(parts: Part[], probes: Uint8Array, stride: number): () => number;

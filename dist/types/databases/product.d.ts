export interface Product {
    /** For each of the vectors that it was opened with, the highest cosine. */
    highest(entries: Float32Array, scales: Float32Array): Promise<Float32Array>;
    /** A row of cosines for each of some `units`. */
    all(units: Float32Array, entries: Float32Array, scales: Float32Array): Promise<Float32Array>;
    close(): Promise<void>;
}
/** Every vector has `width` values. A block has as many entries as `scales`. */
export declare function openProduct(allUnits: Float32Array, width: number, threads: number): Promise<Product>;

import { type Metric } from "./define.ts";
export declare const cosine: Metric<Float32Array>;
export declare function dot(a: Float32Array, b: Float32Array): number;
/** For each vector, its mean cosine with all the others. A dot product is linear, so no pair needs to be visited. */
export declare function meanCosines(vectors: Float32Array[]): number[];

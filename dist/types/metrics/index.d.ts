import type { Metric } from "./define.ts";
declare const all: (Metric<import("./hamming.ts").BitHash> | Metric<Float32Array<ArrayBufferLike>>)[];
/** What a hasher gives for one image. Its type decides its metric. */
export type Hash = Parameters<(typeof all)[number]["encode"]>[0];
export declare const metrics: ReadonlyMap<string, Metric<Hash>>;
export declare const metricOf: (hash: Hash) => Metric<Hash>;
export {};

import { type Combination } from "./combination.ts";
import type { Metric } from "./define.ts";
import { type HashSet } from "./sets.ts";
declare const all: (Metric<import("./custom.ts").Answer> | Metric<import("./hamming.ts").BitHash> | Metric<Float32Array<ArrayBufferLike>>)[];
export type SingleHash = Parameters<(typeof all)[number]["encode"]>[0] | Combination;
/** What a hasher gives for one image. Its type decides its metric. */
export type Hash = SingleHash | HashSet<SingleHash>;
export declare const metrics: ReadonlyMap<string, Metric<Hash>>;
/** The hash of a declined image has a metric only once `measure/complete.ts` has given it one. */
export declare const metricOf: (hash: Hash) => Metric<Hash>;
export {};

import type { HasherResult } from "../results/results.ts";
import { type Hash } from "./index.ts";
export type StoredHashes = Pick<HasherResult, "metric" | "length" | "originals" | "orientations">;
/** Stored data with an unknown metric is refused when it is read. */
export declare const metricFor: ({ metric }: Pick<StoredHashes, "metric">) => import("./define.ts").Metric<import("./hamming.ts").BitHash | Float32Array<ArrayBufferLike>>;
export declare function encodeHashes(hashes: Hash[]): StoredHashes;
export declare function decodeHashes(stored: StoredHashes): Hash[];
export declare const hasValidHashes: (stored: StoredHashes) => boolean;
/** Such as "256 bits". */
export declare const lengthInWords: (stored: Pick<StoredHashes, "metric" | "length">) => string;
export declare const hasAlternatives: ({ orientations }: StoredHashes) => boolean;

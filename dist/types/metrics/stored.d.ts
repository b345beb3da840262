import type { HasherResult } from "../results/results.ts";
import { type Comparers } from "./comparers.ts";
import { type Hash } from "./index.ts";
export type StoredHashes = Pick<HasherResult, "metric" | "length" | "originals" | "orientations" | "datasetHashes">;
/** Stored data with an unknown metric is refused when it is read. */
export declare const metricFor: ({ metric }: Pick<StoredHashes, "metric">) => import("./define.ts").Metric<Hash>;
/** `sample` is any hash of the same hasher. It shows the metric and the length, since there may be no `hashes`. */
export declare function encodeHashes(hashes: Hash[], sample?: Hash): StoredHashes;
export declare function decodeHashes(stored: StoredHashes, comparers?: Comparers): Hash[];
/** The hashes of the datasets' images, by the images' digests. */
export declare function decodeDatasetHashes(stored: StoredHashes, comparers?: Comparers): Map<string, Hash>;
export declare const hasValidHashes: (stored: StoredHashes) => boolean;
/** Such as "256 bits". */
export declare const lengthInWords: (stored: Pick<StoredHashes, "metric" | "length">) => string;
export declare const hasAlternatives: ({ orientations }: StoredHashes) => boolean;

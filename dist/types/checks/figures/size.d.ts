import { type StoredHashes } from "../../metrics/stored.ts";
import type { Size } from "../../results/cost.ts";
/** The mean bytes that an image's hashes take as raw data. Turned hashes, such as PDQ's, are made only for queries. */
export declare function bytesOfHash(stored: StoredHashes): number;
export declare function sizeOf(stored: StoredHashes, modelBytes?: number): Size;

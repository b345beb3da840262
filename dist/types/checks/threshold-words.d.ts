import type { HasherResult } from "../results/results.ts";
export type Threshold = Pick<HasherResult, "metric" | "length" | "threshold">;
/** Such as "87.9% (distance 31)". `percentage` is for a sentence that needs other decimals. */
export declare function thresholdInWords(hasher: Threshold, percentage?: string): string;

import { maxDistanceOf } from "../metrics/match.ts";
import { metricFor } from "../metrics/stored.ts";
import type { HasherResult } from "../results/results.ts";
import { roundedPercent } from "../support/text.ts";

export type Threshold = Pick<HasherResult, "metric" | "length" | "threshold">;

/** Such as "87.9% (distance 31)". `percentage` is for a sentence that needs other decimals. */
export function thresholdInWords(hasher: Threshold, percentage = roundedPercent(hasher.threshold)): string {
  return metricFor(hasher).bitsOf ? `${percentage} (distance ${maxDistanceOf(hasher, hasher.length)})` : percentage;
}

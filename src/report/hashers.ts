import { clamp } from "es-toolkit";
import { thresholdInWords } from "../checks/threshold-words.ts";
import { lengthInWords, metricFor } from "../metrics/stored.ts";
import type { CurveResult, HasherResult } from "../results/results.ts";

export function describeHasher(hasher: HasherResult): string {
  return `${metricFor(hasher).words.prefix}${lengthInWords(hasher)}, matches from ${thresholdInWords(hasher)}`;
}

/** The match rate along a curve, as one block character for each point. */
export function sparkline({ points }: CurveResult): string {
  return points.map(({ matchRate }) => "▁▂▃▄▅▆▇█"[clamp(Math.floor(matchRate * 7), 0, 7)]).join("");
}

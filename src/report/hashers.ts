import { clamp } from "es-toolkit";
import { lengthInWords, metricFor } from "../metrics/stored.ts";
import type { CurveResult, HasherResult } from "../results/results.ts";
import { roundedPercent } from "../support/text.ts";

export function describeHasher(hasher: HasherResult): string {
  return `${metricFor(hasher).words.prefix}${lengthInWords(hasher)}, matches from ${roundedPercent(hasher.threshold)}`;
}

/** The match rate along a curve, as one block character for each point. */
export function sparkline({ points }: CurveResult): string {
  return points.map(({ matchRate }) => "▁▂▃▄▅▆▇█"[clamp(Math.floor(matchRate * 7), 0, 7)]).join("");
}

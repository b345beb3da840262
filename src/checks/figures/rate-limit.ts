import { DEFAULT_CONCLUSIVE_RATE, type DistinctPlan } from "../../spec/distinct.ts";

/** Which limit a false-match rate breaks, if any: that on the measured rate, or the default one on its lower bound. */
export function brokenRateLimit(
  gate: DistinctPlan["gate"],
  rate: number,
  lowerBound: number,
): "measured" | "conclusive" | undefined {
  if (!gate) return undefined;
  if (rate > gate.limit) return "measured";
  return gate.isDefault && lowerBound > DEFAULT_CONCLUSIVE_RATE ? "conclusive" : undefined;
}

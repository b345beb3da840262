import { type DistinctPlan } from "../../spec/distinct.ts";
/** Which limit a false-match rate breaks, if any: that on the measured rate, or the default one on its lower bound. */
export declare function brokenRateLimit(gate: DistinctPlan["gate"], rate: number, lowerBound: number): "measured" | "conclusive" | undefined;

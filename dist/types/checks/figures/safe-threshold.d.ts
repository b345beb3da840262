import type { DifferentPairs } from "../../measure/counts.ts";
import { type Hash } from "../../metrics/index.ts";
import type { Advice } from "../../results/distinct.ts";
import type { DistinctPlan } from "../../spec/distinct.ts";
import { type Copies } from "./advice.ts";
/** One hasher's scores at its present threshold. */
export interface Scores extends Pick<DifferentPairs, "histogram" | "groups"> {
    hashes: Hash[];
    /** For each hash, the index of its group in `groups`. */
    groupIndexes: number[];
    threshold: number;
    cases: Copies;
    /** The similarities of the listed pairs that must differ. */
    mustDiffer: number[];
}
/** The advised threshold also passes `gate`, so that committing it cannot fail the limits on the rate. */
export declare function safeThreshold(scores: Scores, target: number, gate?: DistinctPlan["gate"]): Pick<Advice, "threshold" | "decision">;

import type { DistinctPlan } from "../../spec/distinct.ts";
import type { Evidence } from "./evidence.ts";
import { type Paired } from "./pairing.ts";
/** The figures that no choice of threshold changes, on the fixtures and cases that both sides have. */
export declare function rankingEvidence({ originals, cases, hashers, paths }: Paired, { targetRate, targetPrecision }: DistinctPlan, tolerance: number): Evidence[];

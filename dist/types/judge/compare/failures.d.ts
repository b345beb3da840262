import type { Comparison } from "../../results/comparison.ts";
import { type Failure } from "../../results/results.ts";
import type { Paired } from "./pairing.ts";
export declare function describeContest({ hasher, against }: Pick<Comparison, "hasher" | "against">): string;
export declare function separationFailures(comparison: Comparison, { hashers }: Paired): Failure[];
export declare function regressionFailures(comparison: Comparison, paired: Paired): Failure[];

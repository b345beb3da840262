import type { Comparison, Compatibility } from "../../results/comparison.ts";
import { type Failure } from "../../results/results.ts";
import type { Paired } from "./pairing.ts";
/** Whether the hashes that users have stored would go on working. */
export declare function judgeCompatibility(contest: Pick<Comparison, "hasher" | "against">, { hashers, originals, paths }: Paired, required: Compatibility["required"]): {
    result: Compatibility;
    failures: Failure[];
};

import { type Check, type CheckOutcome } from "../results/checks.ts";
import type { Results } from "../results/results.ts";
import type { CheckId, Figures } from "./define.ts";
export declare function worstOutcome(outcomes: CheckOutcome[]): CheckOutcome;
/** The check that a failure belongs to. */
export declare function identify({ kind, hasher, case: id, check }: CheckId & {
    kind: string;
}): {
    kind: string;
    hasher?: string | undefined;
    name: string;
    case?: string | undefined;
};
export declare const checkKey: ({ kind, hasher, name }: Pick<Check, "kind" | "hasher" | "name">) => string;
/** A check with a failure fails. All the limits on one case make one check. The list is in the order of the hashers. */
export declare function listChecks(results: Figures & Pick<Results, "failures" | "accepted">): Check[];

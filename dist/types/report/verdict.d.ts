import type { Check, CheckOutcome } from "../results/checks.ts";
import type { Results } from "../results/results.ts";
import { type Message } from "../support/message.ts";
export interface Verdict {
    /** `ungated` if robustness was not checked, and `inconclusive` if a large fall or `max-slowdown` is not settled. Neither fails. */
    outcome: Exclude<CheckOutcome, "accepted">;
    headline: string;
    /** What the run covered. */
    scope: Message;
    /** How many checks had a limit, and how many of them failed. */
    checks: number;
    failed: number;
}
/** Whether a check tested a hasher's quality against a limit, rather than only the run's validity. */
export declare const isGate: ({ kind, outcome }: Pick<Check, "kind" | "outcome">) => boolean;
/** A hasher's outcome, from its checks. A check of validity counts only if it failed. */
export declare const outcomeOfHasher: (checks: Pick<Check, "kind" | "outcome">[]) => "accepted" | "fail" | "inconclusive" | "pass" | "ungated";
/** `all` holds every check of the run, and `cases` the cases of all hashers. */
export declare function verdictOf(results: Results, all: Check[], cases: {
    id: string;
    outcome: CheckOutcome;
}[], datasets: {
    outcome: CheckOutcome;
}[], partsOf: (sentence: string) => Message): Verdict;

import { type Searched } from "../checks/database-words.ts";
import type { Check, CheckOutcome } from "../results/checks.ts";
import type { Results } from "../results/results.ts";
import { type Message } from "../support/message.ts";
export interface ListSummary extends Searched {
    /** The worst of its checks. */
    outcome: CheckOutcome;
    headline: Message;
    sentences: Message[];
}
export declare function listSummaries({ results, checks }: {
    results: Results;
    checks: Check[];
}): ListSummary[];
/** Whether anything about a list or its hits differs from the baseline. */
export declare const anyListChanged: (results: Results) => boolean;
/** A pass must show that it was measured with another list than the baseline's. */
export declare function describeChangedLists(results: Results): Message[];
/** The nearest first: how near an image is to its nearest entry, and how many images are that near. */
export declare function nearestRows({ hasher, result }: Searched): [distance: string, images: number][];

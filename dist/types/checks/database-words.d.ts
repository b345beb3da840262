import type { Check } from "../results/checks.ts";
import type { DatabaseResult, ListEntry } from "../results/databases.ts";
import type { HasherResult, Results } from "../results/results.ts";
import { type Message } from "../support/message.ts";
/** One list, as one hasher searched it. */
export interface Searched {
    name: string;
    hasherName: string;
    hasher: HasherResult;
    result: DatabaseResult;
}
export declare function searchedLists({ hashers }: Pick<Results, "hashers">): Searched[];
/** The name of one of a list's checks, which is unique among its hasher's. */
export declare const databaseCheck: (name: string, what: string) => string;
export declare const isDatabaseCheck: (check: Check) => boolean;
/** Whether the list may have been made by other hashes than today's, so that even its own pictures would not hit. */
export declare const mayBeOutdated: ({ madeBy, comparison }: DatabaseResult) => boolean;
export declare const entriesInWords: (size: number) => string;
export declare function entryInWords({ number, id }: ListEntry): Message;
/** A share with two significant digits at least, since a rate of hits is often tiny. */
export declare const hitShare: (share: number) => string;
export declare const intervalInWords: ({ hitRateLowerBound, hitRateUpperBound }: DatabaseResult) => string;
export declare const hitsInWords: (result: DatabaseResult) => string;
/** What the verdict must say about a list that the hasher may no longer fit. */
export declare function outdatedCaveat({ name, hasherName, result }: Searched): Message[];
/** The fixtures' hashes are stored openly, and a fixture that hits is as good as its entry. */
export declare function disclosureNotice({ name, result }: Searched): Message[];

import type { Advice, DistinctResult } from "../results/distinct.ts";
import type { HasherResult } from "../results/results.ts";
import { type Message } from "../support/message.ts";
/** The recall and the false-match rate at the hasher's threshold, and what they come to at the spec's scale. */
export declare function describeCost(name: string, hasher: RankedHasher[1]): Message;
export declare function describeTarget(target: number): string;
export declare function describeMisses({ misses }: Partial<Pick<Advice, "misses">>): Message;
export declare function describeRanking({ target, imagesNeeded }: Advice): string;
/** One sentence each on the closest pair, look-alikes, misidentified copies, and biased or correlated bits. */
export declare function describeFindings(name: string, { length, distinct }: HasherResult): Message[];
type RankedHasher = [name: string, hasher: HasherResult & {
    distinct: DistinctResult;
}];
/** The hashers for which pairs of different images were measured, by recall at the target rate, best first. */
export declare function rankByRecall(hashers: Record<string, HasherResult>): RankedHasher[];
export {};

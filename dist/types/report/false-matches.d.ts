import type { Advice, DistinctResult } from "../results/distinct.ts";
import type { HasherResult } from "../results/results.ts";
import { type Message } from "../support/message.ts";
export declare function oneIn(rate: number): string;
/** One sentence with the recall and the false-match rate at the hasher's threshold. */
export declare function describeCost(name: string, { threshold, distinct, cases }: RankedHasher[1]): Message;
export declare function describeMisses({ misses }: Advice): Message;
/** The sentence "For <target rate>, <remedy>.", with a warning if the target is an extrapolation. */
export declare function describeAdvice(advice: Advice, remedy: Message | string): Message;
export declare function describeRanking(advice: Advice): string;
/** One sentence each on the closest pair, look-alikes, misidentified copies, and biased or correlated bits. */
export declare function describeFindings(name: string, { length, distinct }: HasherResult): Message[];
type RankedHasher = [name: string, hasher: HasherResult & {
    distinct: DistinctResult;
}];
/** The hashers for which pairs of different images were measured, by recall at the target rate, best first. */
export declare function rankByRecall(hashers: Record<string, HasherResult>): RankedHasher[];
export {};

import type { Advice, DistinctResult } from "../results/distinct.ts";
import type { HasherResult } from "../results/results.ts";
export declare function oneIn(rate: number): string;
/** One sentence: what the hasher's threshold catches, and what it costs. */
export declare function describeCost(name: string, { threshold, distinct, cases }: Measured[1]): string;
export declare function describeTarget(target: number): string;
export declare function describeMisses({ misses }: Advice): string;
export declare function describeExtrapolation({ imagesNeeded }: Advice): string;
/** Look-alikes, misidentified copies and the bits' health. */
export declare function describeFindings(name: string, { length, distinct }: HasherResult): string[];
type Measured = [name: string, hasher: HasherResult & {
    distinct: DistinctResult;
}];
/** The hashers that have pairs, with the best recall at the target rate first. */
export declare function ranked(hashers: Record<string, HasherResult>): Measured[];
export {};

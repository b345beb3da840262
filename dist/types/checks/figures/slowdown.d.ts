import type { Round, Slowdown } from "../../results/cost.ts";
/**
 * The geometric mean of the rounds' ratios, with Student's interval on their logarithms. Load on the machine slows both
 * sides of a round alike, so it widens the interval without moving it. Needs at least two rounds.
 */
export declare function slowdownOf(rounds: Round[]): Slowdown;
export declare function judgeSlowdown({ low, high }: Slowdown, limit: number): "pass" | "fail" | "inconclusive";

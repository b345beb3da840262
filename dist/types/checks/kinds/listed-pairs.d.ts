import type { ListedPair } from "../../results/distinct.ts";
import type { CheckInput, FoundFailure, ListedCheck } from "../define.ts";
export declare const pairName: ({ a, b, expect }: ListedPair) => string;
export declare function pairChecks(pairs: ListedPair[], wanted: ListedPair["expect"]): ListedCheck[];
export declare function pairFailures({ relations, figures }: CheckInput, name: string, wanted: ListedPair["expect"]): FoundFailure[];

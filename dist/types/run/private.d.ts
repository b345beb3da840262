import type { Trial } from "../judge/judge.ts";
import type { Acceptable } from "../results/kinds.ts";
import type { Results } from "../results/results.ts";
export declare function sealResults(results: Results, key: string): Results;
export declare function hasSealedBase({ base }: Trial): boolean;
/** The trial with a private baseline's hashes put back. */
export declare function unsealBase(trial: Trial, keys: string[], accept: readonly Acceptable[]): Trial;

import type { Trial } from "../judge/judge.ts";
import type { Results } from "../results/results.ts";
/** `results` are not yet sealed. `keys` are needed only where the run or the snapshot is private. */
export declare function checkSnapshot(results: Results, { spec, snapshot, sealsSnapshot }: Trial, keys: string[]): Results;
export declare function updateSnapshot(results: Results, trial: Trial, keys: string[]): Results;

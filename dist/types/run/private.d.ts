import { type Snapshot } from "../baseline/snapshot/format.ts";
import type { SnapshotFile, Trial } from "../judge/judge.ts";
import type { Acceptable } from "../results/kinds.ts";
import type { Results } from "../results/results.ts";
export declare function sealResults(results: Results, key: string): Results;
/** Each line that holds a hash or the digest of a listed pair is encrypted on its own, so that a diff still counts them. */
export declare function sealSnapshot({ hash, rule, ...snapshot }: Snapshot, keys: string[]): Snapshot;
/** Nothing if it is sealed and no key fits. */
export declare function openSnapshot({ name, text }: SnapshotFile, keys: string[]): Snapshot | undefined;
/** Whether anything of this run is sealed or opened. */
export declare function needsKeys({ spec, base, snapshot, sealsSnapshot }: Trial): boolean;
/** The trial with a private baseline's hashes put back. */
export declare function unsealBase(trial: Trial, keys: string[], accept: readonly Acceptable[]): Trial;

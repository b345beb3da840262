import { type Baseline, type SealedBaseline } from "../baseline/baseline.ts";
import type { SnapshotFile } from "../baseline/snapshot/file.ts";
import { type Snapshot } from "../baseline/snapshot/format.ts";
import type { Acceptable } from "../results/acceptable.ts";
import { type Results } from "../results/results.ts";
export declare function sealResults(results: Results, key: string): Results;
/** Each line that holds a hash or the digest of a listed pair is encrypted on its own, so that a diff still counts them. */
export declare function sealSnapshot({ hash, image, imageHash, rule, ...snapshot }: Snapshot, keys: string[]): Snapshot;
/** Gives nothing if the file is missing, or is sealed and no key fits. */
export declare function unsealSnapshot({ name, lines: snapshot }: SnapshotFile, keys: string[]): Snapshot | undefined;
/** Decrypts a private run's baseline. If no key fits, that is an error unless the user accepts starting again. */
export declare function unsealBaseline(baseline: SealedBaseline, keys: string[], accept: readonly Acceptable[]): Baseline;

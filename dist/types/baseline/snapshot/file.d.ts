import type { Rulebook, SnapshotFile, StoredBase } from "../../judge/judge.ts";
import { type Snapshot } from "./format.ts";
/** Gives a snapshot's lines with this run's keys, or nothing if none fits. */
export type OpenSnapshot = (snapshot: SnapshotFile) => Promise<Snapshot | undefined>;
/** `name` is the file as the spec gives it. Throws a `DamagedSnapshot` unless it is whole, as far as it opens. */
export declare function readSnapshot(file: string, name: string, open: OpenSnapshot): Promise<{
    snapshot: SnapshotFile;
    opens: boolean;
}>;
/** Today's, if the spec names one. One that is missing, or damaged and about to be replaced, has no text. */
export declare function readTodaysSnapshot({ snapshot, folder }: Rulebook, open: OpenSnapshot, update?: boolean): Promise<SnapshotFile | undefined>;
export declare function snapshotBaseline(snapshot: SnapshotFile, source: string): StoredBase;

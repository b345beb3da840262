import type { Rulebook, SnapshotFile, StoredBase } from "../../judge/judge.ts";
/** `name` is the file as the spec gives it. Throws unless the snapshot is whole, as far as shows without a key. */
export declare function readSnapshot(file: string, name: string): SnapshotFile;
/** Today's, if the spec names one and it exists. Under `update` a damaged one has no text. */
export declare function readTodaysSnapshot({ snapshot, folder }: Rulebook, update?: boolean): SnapshotFile | undefined;
export declare function snapshotBaseline(snapshot: SnapshotFile, source: string): StoredBase;

import type { Spec } from "../../spec/spec.ts";
import { type Snapshot } from "./format.ts";
export interface SnapshotFile {
    /** The file's path as written in the spec. */
    name: string;
    /** Absent if the file is missing, or damaged and about to be replaced. */
    lines?: Snapshot;
    /** For an encrypted snapshot, where its key comes from. */
    sealed?: "secret" | "images";
}
/** Gives a snapshot's lines, decrypted with this run's keys, or nothing if no key fits. */
export type OpenSnapshot = (snapshot: SnapshotFile) => Promise<Snapshot | undefined>;
/** `name` is the path as written in the spec. Throws a `DamagedSnapshot` if the readable lines are damaged. */
export declare function readSnapshot(file: string, name: string, open: OpenSnapshot): Promise<{
    snapshot: SnapshotFile;
    isReadable: boolean;
}>;
/** The snapshot in today's tree, if the spec names one. */
export declare function readTodaysSnapshot({ snapshot, folder }: Spec, open: OpenSnapshot, update?: boolean): Promise<SnapshotFile | undefined>;

import type { StoredRun } from "../../judge/baseline.ts";
import type { Results } from "../../results/results.ts";
import { type Snapshot } from "./format.ts";
/** Fingerprints and line numbers are left out, so that an edit which changes no hash and no limit changes no line. */
export declare function snapshotOf({ fixtures, hashers, gate }: Results): Snapshot;
/** `name` is what errors call the snapshot. Its lines must fit each other, which a merge of two versions can undo. */
export declare function storedRunOf(snapshot: Snapshot, name: string): StoredRun;

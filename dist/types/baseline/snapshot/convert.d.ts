import type { StoredRun } from "../../judge/baseline.ts";
import type { Results } from "../../results/results.ts";
import { type Snapshot } from "./format.ts";
/** An edit to the spec or to own code that changes no hash and no limit changes no line. */
export declare function snapshotOf({ fixtures, hashers, gate }: Results): Snapshot;
/** `name` is what errors call the snapshot. Its lines must fit each other, which a merge of two versions can undo. */
export declare function storedRunOf(snapshot: Snapshot, name: string): StoredRun;

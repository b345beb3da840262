import type { StoredRun } from "../../checks/compare/earlier-run.ts";
import type { Figures } from "../../checks/define.ts";
import { type Snapshot } from "./format.ts";
/** An edit to the spec or to the user's code leaves the snapshot as it is, unless a hash or a limit changes. */
export declare function snapshotOf({ fixtures, datasets, hashers, gate, anchors }: Figures): Snapshot;
/** Also checks that the lines agree, which they may not after a git merge. `name` is the snapshot's name in errors. */
export declare function storedRunOf(snapshot: Snapshot, name: string): StoredRun;

import type { Results } from "../../results/results.ts";
import type { Snapshot } from "./format.ts";
/** What differs, as a phrase, or nothing. Fixtures pair by content, since a private run has other names for them. */
export declare function snapshotDifference(old: Snapshot, results: Results): string | undefined;

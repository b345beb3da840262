import type { SnapshotFile } from "../baseline/snapshot/file.ts";
import type { CheckPlan } from "../checks/evaluate.ts";
import type { Spec } from "../spec/spec.ts";
import type { Message } from "../support/message.ts";
/** What is settled before any image is hashed, apart from the images and the baseline. Plain data, which shards store. */
export interface RunPlan extends CheckPlan {
    /** `spec.private` says whether this run is private, whatever decided that. */
    spec: Spec;
    /** The spec's snapshot, if it names one. */
    snapshot?: SnapshotFile;
    /** Set if a snapshot that this run writes is sealed. If the spec requires that, an open one is out of date. */
    sealsSnapshot?: "required" | "chosen";
    notices: Message[];
}

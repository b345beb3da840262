import type { EarlierRun, StoredRun } from "../checks/compare/earlier-run.ts";
import type { Coverage } from "../dataset/coverage.ts";
import type { LocatedDatabase } from "../measure/databases.ts";
import type { Results } from "../results/results.ts";
import type { PlannedHasher } from "../spec/hasher.ts";
import type { Spec } from "../spec/spec.ts";
import type { Environment } from "../support/environment.ts";
import { type Message } from "../support/message.ts";
import type { SnapshotFile } from "./snapshot/file.ts";
/** A baseline is plain data, so that a shard can store it. */
export type Baseline = NoBaseline | StoredBaseline | SealedBaseline | LiveBaseline;
interface NoBaseline {
    kind: "none";
    /** What the report should say about the lack of a baseline. */
    notices: Message[];
}
interface BaselineOrigin {
    /** The baseline's name in reports. */
    source: Message;
    /** Set for today's own snapshot. If it cannot be compared, it is reported as out of date instead of as an error. */
    isOwnSnapshot?: boolean;
}
interface StoredBaseline extends BaselineOrigin {
    kind: "stored";
    run: StoredRun;
}
/** The encrypted results or snapshot of a private run. They must be unsealed before they can be compared. */
export interface SealedBaseline extends BaselineOrigin {
    kind: "sealed";
    content: {
        results: Results;
    } | {
        snapshot: SnapshotFile;
    };
}
/** A commit or folder whose hashers are measured in this run, on today's images. */
export interface LiveBaseline extends BaselineOrigin {
    kind: "live";
    spec: Spec;
    /** The base's hashers whose names are still in today's spec. */
    hashers: BaseHasher[];
    /** The fixtures of the base's own spec. `untracked` marks those that did not come from a commit. */
    fixtures: (EarlierRun["gatedFixtures"][number] & {
        untracked?: boolean;
    })[];
    /** What the datasets of the base's own spec hold. */
    datasets: StoredRun["datasets"];
    /** The lists of the base's own spec that today's still has. */
    databases: LocatedDatabase[];
    coverage: Coverage;
    /** What the verdict must say about the comparison. */
    caveats: Message[];
    /** What the user can do if one of the base's hashers does not run. */
    advice: string;
}
export interface BaseHasher extends PlannedHasher {
    /** The environment variables that today's hasher of the same name needs in this comparison. */
    todayEnv?: Environment;
    /** Why the base is refused if it gives exactly the same hashes as today's hasher. */
    ifSameHashes?: string;
    /** Set for the user's own code if it may differ from today's in a way that no fingerprint shows. */
    mayDiffer?: boolean;
}
/** A base with a `setup`. That can replace software outside its tree, so it runs after today's hashers are measured. */
export interface UnbuiltBaseline {
    kind: "unbuilt";
    build(): Promise<Baseline>;
}
export declare const noBaseline: (...notices: Message[]) => Baseline;
export declare const firstRun: (reason: Message | string) => Baseline;
export declare function snapshotBaseline(snapshot: SnapshotFile, source: Message): StoredBaseline | SealedBaseline;
export {};
